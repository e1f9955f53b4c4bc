#include <doctest/doctest.h>
#include <httplib.h>

#include <map>
#include <mutex>
#include <ranges>
#include <thread>

#include "cli/run_folder.hpp"

namespace sluice::test {
namespace {

using nlohmann::json;

/// Answers `_bulk` on loopback. It stores documents by id, as a cluster does.
class MockCluster {
 public:
  struct Script {
    /// The status of each of the first requests. A 502 comes after the documents were stored.
    std::vector<int> requests{};
    /// By a document's `n`: the status of each of its first tries.
    std::map<int, std::vector<int>> items{};
    std::size_t largest_request = 1000;
  };

  explicit MockCluster(Script script,
                       std::unique_ptr<httplib::Server> server = std::make_unique<httplib::Server>())
      : script_(std::move(script)), server_(std::move(server)) {
    server_->Post("/_bulk", [this](const auto& request, auto& response) { answer(request, response); });
    port_ = server_->bind_to_any_port("127.0.0.1");
    REQUIRE(port_ > 0);
    thread_ = std::thread([this] { server_->listen_after_bind(); });
    while (!server_->is_running()) std::this_thread::yield();
  }
  ~MockCluster() {
    server_->stop();
    thread_.join();
  }

  [[nodiscard]] std::string address() const { return "127.0.0.1:" + std::to_string(port_); }
  [[nodiscard]] std::vector<int> stored() const {
    const std::lock_guard lock(mutex_);
    auto numbers = stored_ | std::views::values | std::ranges::to<std::vector>();
    std::ranges::sort(numbers);
    return numbers;
  }
  [[nodiscard]] std::vector<std::string> authorizations() const {
    const std::lock_guard lock(mutex_);
    return authorizations_;
  }

 private:
  static int take_first(std::vector<int>& statuses, int otherwise) {
    if (statuses.empty()) return otherwise;
    const int first = statuses.front();
    statuses.erase(statuses.begin());
    return first;
  }

  void answer(const httplib::Request& request, httplib::Response& response) {
    const std::lock_guard lock(mutex_);
    authorizations_.push_back(request.get_header_value("Authorization"));
    const std::vector<json> lines = json_lines(request.body);
    response.status = take_first(script_.requests, lines.size() / 2 > script_.largest_request ? 413 : 200);
    json items = json::array();
    if (response.status == 200 || response.status == 502) {
      for (std::size_t at = 0; at < lines.size(); at += 2) items.push_back(store(lines[at], lines[at + 1]));
    }
    const json refusal = {{"error", {{"reason", "refused " + authorizations_.back()}}}};
    response.set_content((response.status == 200 ? json{{"items", items}} : refusal).dump(),
                         "application/json");
  }

  json store(const json& action, const json& source) {
    const std::string id = action.at("create").value("_id", std::to_string(stored_.size()));
    const int status = take_first(script_.items[source.at("n")], stored_.contains(id) ? 409 : 201);
    if (status == 201) stored_[id] = source.at("n");
    json result = {{"status", status}};
    if (status != 201) result["error"] = {{"type", "some_exception"}, {"reason", "no"}};
    return {{"create", result}};
  }

  Script script_;
  std::unique_ptr<httplib::Server> server_;
  int port_ = 0;
  std::thread thread_;
  mutable std::mutex mutex_;
  std::map<std::string, int> stored_;
  std::vector<std::string> authorizations_;
};

constexpr const char* load = "sluice run --pipeline number.json --index logs --dead-letters failed --to ";

TEST_CASE("run --to: each record is stored once, or is a dead letter") {
  struct Case {
    std::string name;
    MockCluster::Script script;
    std::string options;
    std::vector<int> stored;
    std::string lines_of_letters;
    std::size_t requests;
    int status;
  };
  const Case cases[] = {
      {"one request", {}, "", {1, 2, 3}, "", 1, 0},
      {"bounded requests", {}, "--batch-size 2", {1, 2, 3}, "", 2, 0},
      {"busy", {.requests = {429, 503}}, "", {1, 2, 3}, "", 3, 0},
      {"busy for one item", {.items = {{2, {429, 503}}}}, "", {1, 2, 3}, "", 3, 0},
      {"answer lost", {.requests = {502}}, "", {1, 2, 3}, "", 2, 0},
      {"answer lost, without ids", {.requests = {502}}, "--server-ids", {1, 1, 2, 2, 3, 3}, "", 2, 0},
      {"rejected", {.items = {{1, {400}}, {3, {429, 409}}}}, "", {2}, "1 3", 2, 1},
      {"too large together", {.largest_request = 1}, "", {1, 2, 3}, "", 5, 0},
      {"too large alone", {.largest_request = 0}, "", {}, "1 2 3", 5, 1},
      {"an item's time is up", {.items = {{1, {503}}}}, "--retry-for 0 --batch-size 1", {2, 3}, "1", 3, 1},
      {"a request's time is up", {.requests = {200, 503}}, "--retry-for 0 --batch-size 1", {1}, "2 3", 2, 2},
      {"not allowed", {.requests = {403}}, "", {}, "1 2 3", 1, 2},
      {"no cluster", {.requests = {202}}, "", {}, "1 2 3", 1, 2},
  };
  for (const Case& row : cases) {
    CAPTURE(row.name);
    const RunFolder folder;
    const MockCluster cluster(row.script);
    const std::string command =
        std::string("seq 3 | ") + load + "http://" + cluster.address() + ' ' + row.options;
    CHECK(folder.shell(command).status == row.status);
    CHECK(cluster.stored() == row.stored);
    CHECK(column(folder.read("failed"), "line") == row.lines_of_letters);
    CHECK(cluster.authorizations().size() == row.requests);
  }
}

TEST_CASE("run --to: slow input is sent promptly, and SIGTERM ends the run in good order") {
  const RunFolder folder;
  const MockCluster cluster({.items = {{2, {400}}}});
  const ScratchFolder::Finished finished = folder.shell(std::string("mkfifo in; ") + load + "http://" +
                                                        cluster.address() + R"( in & exec 3> in; seq 2 >&3
      timeout 30 sh -c 'until [ -s failed ]; do sleep 0.02; done'; kill $!; wait $!)");
  CHECK(cluster.stored() == std::vector{1});
  CHECK(finished.status == 2);
  CHECK(has(finished.errors, "interrupted; the input after the record at line 2 of in was not read"));
}

TEST_CASE("run --to: credentials are sent, and never shown") {
  struct Case {
    std::string environment, header;
  };
  const Case cases[] = {{"SLUICE_API_KEY=a2V5", "ApiKey a2V5"},
                        {"SLUICE_USERNAME=user SLUICE_PASSWORD=secret", "Basic dXNlcjpzZWNyZXQ="}};
  for (const Case& row : cases) {
    const RunFolder folder;
    const MockCluster cluster({.requests = {401}});
    const std::string errors =
        folder.shell("echo 1 | " + row.environment + ' ' + load + "http://" + cluster.address()).errors;
    CHECK(cluster.authorizations() == std::vector{row.header});
    CHECK(has(errors, "status 401"));
    CHECK(!has(errors + folder.read("failed"), row.header.substr(row.header.find(' '))));
  }
  const MockCluster cluster({});
  const std::string errors =
      RunFolder().shell(std::string(load) + "http://user:secret@" + cluster.address()).errors;
  CHECK(has(errors, "SLUICE_PASSWORD"));
  CHECK(!has(errors, "secret"));
}

#ifdef CPPHTTPLIB_OPENSSL_SUPPORT
TEST_CASE("run --to: the server's certificate must be trusted, and for its name") {
  struct Case {
    std::string certified, options;
    int status;
  };
  const Case cases[] = {{"IP:127.0.0.1", " --ca-file cert.pem", 0},
                        {"IP:127.0.0.1", "", 2},
                        {"DNS:other.invalid", " --ca-file cert.pem", 2}};
  for (const Case& row : cases) {
    CAPTURE(row.certified + row.options);
    const RunFolder folder;
    REQUIRE(folder
                .shell("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test "
                       "-keyout key.pem -out cert.pem -addext subjectAltName=" +
                       row.certified)
                .status == 0);
    const std::string certificate = folder.path() + "/cert.pem";
    const std::string key = folder.path() + "/key.pem";
    const MockCluster cluster({}, std::make_unique<httplib::SSLServer>(certificate.c_str(), key.c_str()));
    const ScratchFolder::Finished finished =
        folder.shell(std::string("echo 1 | ") + load + "https://" + cluster.address() + row.options);
    CHECK(finished.status == row.status);
    CHECK(has(finished.errors, "not trusted") == (row.status != 0));
    CHECK(cluster.authorizations().size() == (row.status == 0 ? 1 : 0));
  }
}
#endif

}  // namespace
}  // namespace sluice::test
