#include <arpa/inet.h>
#include <doctest/doctest.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <utility>

#include "cli/run_folder.hpp"

namespace sluice::test {
namespace {

/// `sluice serve` on a free port of loopback.
class Served {
 public:
  explicit Served(const std::string& arguments = {})
      : output_(popen(("echo $$; exec '" + program_path() + "' serve --port 0 " + arguments).c_str(), "r")) {
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): a process id and a port fit
    REQUIRE(std::fscanf(output_, "%d http://127.0.0.1:%hu", &process_, &port) == 2);
  }
  Served(const Served&) = delete;
  Served& operator=(const Served&) = delete;
  ~Served() {
    if (output_ != nullptr) stop(SIGTERM);
  }

  /// Returns its wait status.
  int stop(int signal) {
    kill(process_, signal);
    return pclose(std::exchange(output_, nullptr));
  }

  /// Sends these bytes, and returns all that comes back.
  [[nodiscard]] std::string exchange(const std::string& request) const {
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
    const int connection = socket(AF_INET, SOCK_STREAM, 0);
    REQUIRE(connect(connection, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0);
    send(connection, request.data(), request.size(), MSG_NOSIGNAL);
    std::string answer;
    std::array<char, 4096> bytes{};
    for (ssize_t count = 0; (count = read(connection, bytes.data(), bytes.size())) > 0;)
      answer.append(bytes.data(), static_cast<std::size_t>(count));
    close(connection);
    return answer;
  }

  [[nodiscard]] int status(const std::string& request) const {
    return std::stoi(exchange(request).substr(9));
  }

  std::uint16_t port = 0;

 private:
  FILE* output_;
  pid_t process_ = 0;
};

const char* const local = "Host: localhost\r\n";
const char* const local_json = "Host: localhost\r\nContent-Type: application/json\r\n";
const char* const put_a = "PUT /_ingest/pipeline/a";
const char* const get_a = "GET /_ingest/pipeline/a";
const char* const definition = R"({"processors":[]})";

std::string request(const std::string& line, const std::string& headers = local,
                    const std::string& body = {}) {
  const std::string length = body.empty() ? "" : "Content-Length: " + std::to_string(body.size()) + "\r\n";
  return line + " HTTP/1.1\r\n" + headers + length + "\r\n" + body;
}

TEST_CASE("serve: answers with preloaded pipelines, a GET's body too") {
  const RunFolder folder;
  const Served server("--pipelines " + folder.path());
  const std::string answer =
      server.exchange(request("GET /_ingest/pipeline/number/_simulate?filter_path=**._source", local_json,
                              R"({"docs":[{"_source":{"message":"7"}}]})"));
  CHECK(has(answer, "X-Elastic-Product: Elasticsearch\r\n"));
  CHECK(answer.ends_with(R"({"docs":[{"doc":{"_source":{"n":7}}}]})"));
  CHECK(server.exchange(request("HEAD /")).ends_with("\r\n\r\n"));
  CHECK(server.status(request("POST /_ingest/pipeline/_simulate")) == 400);
  CHECK(server.status(request("DELETE /_ingest/pipeline/number")) == 200);
}

TEST_CASE("serve: is closed to what a web page could send") {
  const Served server("--allow-host ingest.test");
  const std::string json = "Content-Type: application/json\r\n";
  const std::pair<std::string, int> cases[] = {
      {json + "Host: example.com:9200\r\n", 403},
      {json + "Host: localhost.example.com\r\n", 403},
      {json + "Host: 127.0.0.1.example.com\r\n", 403},
      {json, 403},
      {json + local + "Origin: http://example.com\r\n", 403},
      {json + local + "Origin: null\r\n", 403},
      {json + local + "Sec-Fetch-Site: cross-site\r\n", 403},
      {local, 406},
      {std::string(local) + "Content-Type: text/plain; application/json\r\n", 406},
      {std::string(local) + "Content-Type: application/x-www-form-urlencoded\r\n", 406},
      {std::string(local) + "Content-Type: multipart/form-data; boundary=x\r\n", 406},
      {json + "Host: LOCALHOST:1\r\nSec-Fetch-Site: none\r\n", 200},
      {json + "Host: [::1]:9200\r\n", 200},
      {json + "Host: ingest.test\r\n", 200},
      {"Host: 127.0.0.1\r\nContent-Type: application/vnd.elasticsearch+json; compatible-with=9\r\n", 200},
  };
  for (const auto& row : cases) {
    CAPTURE(row.first);
    CHECK(server.status(request(put_a, row.first, definition)) == row.second);
    CHECK(server.status(request("DELETE /_ingest/pipeline/a")) == (row.second == 200 ? 200 : 404));
  }

  SUBCASE("nor does it take a refused body for a request") {
    for (const std::size_t padding : {0, 4096}) {  // the second starts right after one buffer of the server
      const std::string head = "POST / HTTP/1.1\r\nOrigin: null\r\nContent-Length: 9999\r\nX: ";
      const std::string filler(padding == 0 ? 1 : padding - head.size() - 4, 'x');
      CHECK(server.status(head + filler + "\r\n\r\n" + request(put_a, local_json, definition)) == 403);
      CHECK(server.status(request(get_a)) == 404);
    }
  }
}

TEST_CASE("serve: caps a body, however it is sent") {
  const ScratchFolder folder;
  const Served server("--max-body 256");
  for (const std::size_t size : {256, 257}) {
    CAPTURE(size);
    std::string body = definition;
    body.resize(size, ' ');
    folder.write("body", body);
    const std::string chunks =
        "100\r\n" + body.substr(0, 256) + (size > 256 ? "\r\n1\r\n " : "") + "\r\n0\r\n\r\n";
    const std::string headers = local_json;
    const int expected = size == 256 ? 200 : 413;
    CHECK(server.status(request(put_a, headers, body)) == expected);
    const std::string chunked_head = request(put_a, headers + "Transfer-Encoding: chunked\r\n");
    CHECK(server.status(chunked_head + chunks) == expected);
    const int gzipped = server.status(
        request(put_a, headers + "Content-Encoding: gzip\r\n", folder.shell("gzip < body").output));
#ifdef CPPHTTPLIB_ZLIB_SUPPORT
    CHECK(gzipped == expected);
#else
    CHECK(gzipped == 400);
#endif
  }
}

TEST_CASE("serve: refuses a port in use, and ends cleanly on a signal") {
  for (const int signal : {SIGINT, SIGTERM}) {
    Served server;
    const auto second =
        ScratchFolder().shell("timeout 10 sluice serve --port " + std::to_string(server.port));
    CHECK(second.status == 2);
    CHECK(has(second.errors, "cannot listen on 127.0.0.1"));
    CHECK(server.stop(signal) == 0);
  }
}

}  // namespace
}  // namespace sluice::test
