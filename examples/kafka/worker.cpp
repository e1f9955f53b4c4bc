// One member of a Kafka consumer group. Start as many as the input topic has partitions, on any machines:
//
//   kafka_worker pipeline.json raw parsed dead-letters bootstrap.servers=kafka:9092 group.id=sluice
//
// It commits an offset only once the brokers have all that came of the messages before it. So a worker may
// die at any moment and lose nothing, and its last batch may then be delivered twice.
#include <atomic>
#include <csignal>
#include <iostream>
#include <sluice/definition_files.hpp>

#include "client.hpp"

namespace {

constexpr std::size_t largest_batch = 1000;
constexpr int patience_ms = 100;

std::atomic<bool> stopping = false;

/// A producer that remembers whether anything has failed to arrive.
class Outbox : RdKafka::DeliveryReportCb {
 public:
  explicit Outbox(kafka::Properties properties) {
    properties.emplace("enable.idempotence", "true");  // all replicas acknowledge, and retries keep the order
    producer_ = kafka::connect<RdKafka::Producer>(properties, this);
  }

  /// With the key and the time of its source. Throws if it is refused outright, as for its size.
  void send(const std::string& topic, std::string_view value, const RdKafka::Message& source,
            const kafka::Properties& headers = {}) {
    std::unique_ptr<RdKafka::Headers> list(RdKafka::Headers::create());
    for (const auto& [name, text] : headers) list->add(name, text);
    const auto produce = [&] {
      return producer_->produce(topic, RdKafka::Topic::PARTITION_UA, RdKafka::Producer::RK_MSG_COPY,
                                const_cast<char*>(value.data()), value.size(), source.key_pointer(),
                                source.key_len(), source.timestamp().timestamp, list.get(), nullptr);
    };
    RdKafka::ErrorCode code = produce();
    for (; code == RdKafka::ERR__QUEUE_FULL; code = produce()) producer_->poll(patience_ms);
    kafka::check(code);
    [[maybe_unused]] const auto* now_the_producers = list.release();
  }

  /// Waits for the brokers. Throws unless they have all that was sent.
  void flush() {
    kafka::check(producer_->flush(-1));
    kafka::check(failure_);
  }

 private:
  void dr_cb(RdKafka::Message& report) override {
    if (report.err() != RdKafka::ERR_NO_ERROR) failure_ = report.err();
  }

  RdKafka::ErrorCode failure_ = RdKafka::ERR_NO_ERROR;
  std::unique_ptr<RdKafka::Producer> producer_;
};

struct Worker {
  sluice::Pipeline pipeline;
  std::string output_topic;
  std::string dead_letter_topic;
  Outbox outbox;
  sluice::Document document{};

  /// A dead letter is the message as it came, with the reason and its origin in headers.
  void process(const RdKafka::Message& message) {
    std::optional<std::string> reason;
    const auto sink = [&](const sluice::Document& result, const sluice::Outcome& outcome) {
      try {
        if (outcome.ok()) outbox.send(output_topic, result.json(), message);
        if (outcome.failed()) reason = outcome.message();
      } catch (const std::runtime_error& refusal) {
        reason = refusal.what();
      }
    };
    pipeline.run(document.fill_json(kafka::value_of(message)), sink);
    if (!reason) return;
    outbox.send(dead_letter_topic, kafka::value_of(message), message,
                {{"reason", reason->substr(0, 1000)},
                 {"topic", message.topic_name()},
                 {"partition", std::to_string(message.partition())},
                 {"offset", std::to_string(message.offset())}});
  }

  /// Returns how many messages it took.
  std::size_t process_batch(RdKafka::KafkaConsumer& consumer) {
    std::size_t count = 0;
    for (; count < largest_batch; ++count) {
      const std::unique_ptr<RdKafka::Message> message(consumer.consume(count == 0 ? patience_ms : 0));
      if (message->err() == RdKafka::ERR__TIMED_OUT) break;
      if (message->err() == RdKafka::ERR__FATAL) throw std::runtime_error(message->errstr());
      if (message->err() != RdKafka::ERR_NO_ERROR) {
        std::cerr << message->errstr() << '\n';
        break;
      }
      process(*message);
    }
    return count;
  }
};

sluice::Pipeline load(const std::string& path) {
  sluice::DefinitionFiles files;
  const std::vector<std::string> ids = files.add(path);
  sluice::Store store;
  files.put_into(store);
  return files.pipeline(store, ids.at(0));
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 5)
    throw std::invalid_argument("usage: kafka_worker PIPELINE INPUT OUTPUT DEAD [PROPERTY=VALUE...]");
  kafka::Properties properties;
  for (const std::string argument : std::span(argv + 5, argv + argc))
    properties[argument.substr(0, argument.find('='))] = argument.substr(argument.find('=') + 1);
  Worker worker{load(argv[1]), argv[3], argv[4], Outbox(properties)};

  properties["enable.auto.commit"] = "false";
  properties.emplace("auto.offset.reset", "earliest");
  const auto consumer = kafka::connect<RdKafka::KafkaConsumer>(properties);
  kafka::check(consumer->subscribe({argv[2]}));

  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { stopping = true; });
  while (!stopping) {
    const std::size_t count = worker.process_batch(*consumer);
    if (count == 0) continue;
    worker.outbox.flush();
    // A commit fails during a rebalance. The partitions' next owners then repeat this batch.
    std::cout << "delivered " << count << ", commit: " << RdKafka::err2str(consumer->commitSync()) << '\n'
              << std::flush;
  }
  consumer->close();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
