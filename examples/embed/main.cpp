#include <iostream>
#include <sluice/sluice.hpp>

int main() {
  const auto pipeline = sluice::Pipeline::parse(R"({"processors": [
      {"grok": {"field": "message", "patterns": ["%{IP:client.ip} %{WORD:method} %{INT:status:int}"]}}]})");
  nlohmann::json doc = {{"message", "203.0.113.7 GET 200"}};
  const sluice::Outcome outcome = pipeline.run(doc);
  std::cout << (outcome.ok() ? doc.dump() : outcome.message()) << '\n';
  return outcome.ok() ? 0 : 1;
}
