#pragma once

#include <librdkafka/rdkafkacpp.h>

#include <map>
#include <memory>
#include <stdexcept>
#include <string>

namespace kafka {

using Properties = std::map<std::string, std::string>;

inline void check(RdKafka::ErrorCode code) {
  if (code != RdKafka::ERR_NO_ERROR) throw std::runtime_error(RdKafka::err2str(code));
}

/// Client is RdKafka::Producer or RdKafka::KafkaConsumer. Throws for a bad property.
template <class Client>
std::unique_ptr<Client> connect(const Properties& properties, RdKafka::DeliveryReportCb* reports = nullptr) {
  const std::unique_ptr<RdKafka::Conf> configuration(RdKafka::Conf::create(RdKafka::Conf::CONF_GLOBAL));
  std::string error;
  for (const auto& [name, value] : properties) {
    if (configuration->set(name, value, error) != RdKafka::Conf::CONF_OK) throw std::invalid_argument(error);
  }
  if (reports != nullptr) configuration->set("dr_cb", reports, error);
  std::unique_ptr<Client> client(Client::create(configuration.get(), error));
  if (!client) throw std::invalid_argument(error);
  return client;
}

inline std::string_view value_of(const RdKafka::Message& message) {
  return {static_cast<const char*>(message.payload()), message.len()};
}

}  // namespace kafka
