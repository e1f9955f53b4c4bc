// Filters lines of a tag and a JSON object:  echo 'audit.login {"user": "kim"}' | filters
#include <iostream>

#include "filters.hpp"

int main() {
  const sluice::Store store = filters::make_store();
  sluice::Document document;
  for (std::string tag, json; std::getline(std::cin >> tag, json);) {
    store.run(document.fill_json(json).set_metadata({.index = tag}),
              [&](const sluice::Document& result, const sluice::Outcome& outcome) {
                if (outcome.ok()) std::cout << tag << ' ' << result.json() << '\n';
                if (outcome.failed()) std::cerr << tag << ' ' << outcome.message() << '\n';
              });
  }
}
