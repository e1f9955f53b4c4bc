// Two workers share a topic, and one is killed while it holds messages that it cannot deliver. Every input
// must still reach the output or the dead-letter topic.
//
// The brokers are librdkafka's built-in mock cluster, on loopback, and not Apache Kafka.
#include <librdkafka/rdkafka.h>
// The mock's header needs the one above.
#include <librdkafka/rdkafka_mock.h>
#include <poll.h>

#include <chrono>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <set>
#include <thread>

#include "client.hpp"

namespace {

using namespace std::chrono_literals;

constexpr int partitions = 4;
constexpr int input_broker = 1;
constexpr int output_broker = 2;

void require(bool holds, const std::string& what) {
  if (!holds) throw std::runtime_error(what);
}

template <class Step>
void repeat_until(const std::string& goal, Step&& step) {
  const auto deadline = std::chrono::steady_clock::now() + 60s;
  while (!step()) require(std::chrono::steady_clock::now() < deadline, "gave up waiting until " + goal);
}

/// Its destructor kills it with SIGKILL.
class WorkerProcess {
 public:
  explicit WorkerProcess(const std::string& command)
      : output_(popen(("echo $$; exec " + command).c_str(), "r")) {
    std::setvbuf(output_, nullptr, _IONBF, 0);
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): a process id fits
    require(std::fscanf(output_, "%d%*c", &process_) == 1, "cannot start a worker");
  }
  WorkerProcess(const WorkerProcess&) = delete;
  WorkerProcess& operator=(const WorkerProcess&) = delete;
  ~WorkerProcess() {
    kill(process_, SIGKILL);
    pclose(output_);
  }

  /// It prints a line for each batch.
  [[nodiscard]] bool has_delivered() const {
    pollfd output{fileno(output_), POLLIN, 0};
    return poll(&output, 1, 100) == 1 && (output.revents & POLLIN) != 0;
  }

 private:
  FILE* output_;
  pid_t process_ = 0;
};

class Scenario {
 public:
  Scenario() {
    rd_kafka_mock_coordinator_set(cluster_, "group", "workers", input_broker);
    for (const std::string topic : {"raw", "parsed", "dead"}) {
      rd_kafka_mock_topic_create(cluster_, topic.c_str(), partitions, 1);
      for (int partition = 0; partition < partitions; ++partition) {
        rd_kafka_mock_partition_set_leader(cluster_, topic.c_str(), partition,
                                           topic == "raw" ? input_broker : output_broker);
      }
    }
  }

  void run(const std::string& program, const std::string& pipeline) {
    const std::string command = "'" + program + "' '" + pipeline +
                                "' raw parsed dead bootstrap.servers=" + brokers_ +
                                " group.id=workers session.timeout.ms=3000 heartbeat.interval.ms=200"
                                " fetch.wait.max.ms=50 reconnect.backoff.max.ms=200 log_level=2";
    const WorkerProcess survivor(command);
    {
      const WorkerProcess victim(command);
      repeat_until("both workers deliver", [&] {
        feed(20);
        return victim.has_delivered() && survivor.has_delivered();
      });
      std::this_thread::sleep_for(500ms);  // for them to finish with those
      rd_kafka_mock_broker_set_down(cluster_, output_broker);
      feed(1000);
      std::this_thread::sleep_for(1s);  // for the victim to take its share
    }
    rd_kafka_mock_broker_set_up(cluster_, output_broker);
    feed(1000);
    collect();
  }

 private:
  /// One in ten is bad.
  void feed(int count) {
    for (; count > 0; --count, ++fed_) {
      const std::string id = std::to_string(fed_);
      const bool is_bad = fed_ % 10 == 0;
      std::string input = R"({"message": "order )" + id + (is_bad ? R"( lost"})" : R"( paid"})");
      expected_.insert(is_bad ? "dead " + input : R"(parsed {"order":{"id":)" + id + "}}");
      kafka::check(feeder_->produce("raw", fed_ % partitions, RdKafka::Producer::RK_MSG_COPY, input.data(),
                                    input.size(), nullptr, 0, 0, nullptr));
    }
    kafka::check(feeder_->flush(30'000));
  }

  void collect() {
    const auto reader = kafka::connect<RdKafka::KafkaConsumer>(
        {{"bootstrap.servers", brokers_}, {"group.id", "reader"}, {"enable.auto.commit", "false"}});
    std::vector<RdKafka::TopicPartition*> all;
    for (const char* topic : {"parsed", "dead"}) {
      for (int partition = 0; partition < partitions; ++partition)
        all.push_back(RdKafka::TopicPartition::create(topic, partition, RdKafka::Topic::OFFSET_BEGINNING));
    }
    kafka::check(reader->assign(all));
    RdKafka::TopicPartition::destroy(all);
    std::set<std::string> arrived;
    std::size_t repeats = 0;
    repeat_until("all have arrived", [&] {
      const std::unique_ptr<RdKafka::Message> message(reader->consume(100));
      if (message->err() != RdKafka::ERR_NO_ERROR) return false;
      const std::string result = message->topic_name() + ' ' + std::string(kafka::value_of(*message));
      require(expected_.contains(result), "unexpected: " + result);
      require(!result.starts_with("dead") ||
                  (message->headers() != nullptr && !message->headers()->get("reason").empty()),
              "no reason: " + result);
      if (!arrived.insert(result).second) ++repeats;
      return arrived.size() == expected_.size();
    });
    reader->close();
    std::cout << "On librdkafka's mock cluster, all " << fed_ << " inputs arrived, with " << repeats
              << " repeats\n";
  }

  std::unique_ptr<RdKafka::Producer> feeder_ =
      kafka::connect<RdKafka::Producer>({{"test.mock.num.brokers", "2"}, {"log_level", "2"}});
  rd_kafka_mock_cluster_t* cluster_ = rd_kafka_handle_mock_cluster(feeder_->c_ptr());
  std::string brokers_ = rd_kafka_mock_cluster_bootstraps(cluster_);
  int fed_ = 0;
  std::set<std::string> expected_;
};

}  // namespace

int main(int argc, char** argv) try {
  require(argc == 3, "usage: kafka_worker_test WORKER PIPELINE");
  Scenario().run(argv[1], argv[2]);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
