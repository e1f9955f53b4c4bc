#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <string>

#include "document/json.hpp"
#include "evaluate.hpp"
#include "painless/binding/registry.hpp"
#include "support/files.hpp"

namespace sluice::painless {
namespace {

std::string signature(const Member& member) {
  return std::string(member.name) +
         (member.role == Role::static_field ? "" : "/" + std::to_string(member.arity()));
}

/// Calls `visit(owner, member)` for the class's own members and those that it inherits.
template <class Visit>
void visit_members(const ClassInfo& type, Visit visit) {
  for (const ClassInfo& owner : registry::classes()) {
    for (const Member& member : owner.definition->members) {
      if (type.is_a(owner) && (&owner == &type || member.role != Role::constructor)) visit(owner, member);
    }
  }
}

/// For tests/agreement/library.py.
void write_members() {
  Arena arena;
  List* classes = List::make(arena);
  for (const ClassInfo& type : registry::classes()) {
    List* members = List::make(arena);
    visit_members(type, [&](const ClassInfo& owner, const Member& member) {
      Map* row = Map::make(arena);
      row->add("signature", arena.copy(signature(member)));
      row->add("inherited", &owner != &type);
      row->add("script", member.example.script);
      row->add("expected", member.example.expected);
      members->push_back(row);
    });
    Map* row = Map::make(arena);
    row->add("name", type.name());
    row->add("members", members);
    classes->push_back(row);
  }
  Text text(arena);
  json::write(text, classes);
  std::ofstream(std::filesystem::path(test::program_path()).parent_path() / "tests/painless_members.json")
      << text.view();
}

std::string joined(const std::set<std::string>& words) {
  std::string text;
  for (const std::string& word : words) text += (text.empty() ? "" : " ") + word;
  return text;
}

/// A class's row lists what none of its visible ancestors has.
std::string reference_row(const ClassInfo& type) {
  std::set<std::string> parents;
  std::bitset<ClassInfo::most_classes> listed_elsewhere;
  for (const ClassInfo& ancestor : registry::classes()) {
    if (&ancestor == &type || !type.is_a(ancestor) || ancestor.definition->hidden) continue;
    if (ancestor.number != 0) parents.insert(ancestor.short_name);
    listed_elsewhere |= ancestor.ancestors;
  }
  std::set<std::string> statics;
  std::set<std::string> methods;
  visit_members(type, [&](const ClassInfo& owner, const Member& member) {
    if (!listed_elsewhere[owner.number])
      (member.role == Role::method ? methods : statics).insert(signature(member));
  });
  return "| **" + type.short_name + "** | " + joined(parents) + " | " + joined(statics) + " | " +
         joined(methods) + " |\n";
}

std::string reference() {
  std::map<std::string_view, std::set<std::string>> packages;
  for (const ClassInfo& type : registry::classes()) {
    const std::string_view package =
        type.name().starts_with("java.") ? type.name().substr(0, type.name().rfind('.')) : "the ingest API";
    if (!type.definition->hidden) packages[package].insert(reference_row(type));
  }
  std::string page =
      "# The Painless library\n\n"
      "The classes and members that [scripts](painless.md) may use. `name/2` takes two arguments, and `new` "
      "is a constructor.\n"
      "A class also has the members of the classes that it extends, and of `Object`.\n\n"
      "This page is generated: `SLUICE_UPDATE_DOCS=1 build/tests/sluice_tests -tc='*library reference*'`.\n";
  for (const auto& [package, rows] : packages) {
    page += "\n## In " + std::string(package) +
            "\n\n| Class | Extends | Constructors and static members | Methods |\n|---|---|---|---|\n";
    for (const std::string& row : rows) page += row;
  }
  return page;
}

TEST_CASE("every library example gives its result") {
  write_members();
  for (const ClassInfo& type : registry::classes()) {
    for (const Member& member : type.definition->members) {
      const std::string script = member.example.script;
      CAPTURE(script);
      const std::string result = evaluate(script);
      const bool needs_optional_library = result.contains("SLUICE_WITH_");
      if (!needs_optional_library) CHECK(result == std::string(member.example.expected));
    }
  }
}

TEST_CASE("the library's tables are consistent") {
  std::set<std::string_view> names;
  for (const ClassInfo& type : registry::classes()) {
    CAPTURE(type.short_name);
    CHECK(names.insert(type.name()).second);
    std::istringstream parents{std::string(type.definition->extends)};
    for (std::string parent; parents >> parent;)
      CHECK_MESSAGE(registry::find_class(parent) != nullptr, parent);
    std::set<std::pair<Role, std::string>> signatures;
    for (const Member& member : type.definition->members) {
      CHECK_MESSAGE(signatures.emplace(member.role, signature(member)).second, signature(member));
    }
  }
}

TEST_CASE("the library reference is up to date") {
  const std::string path = test::source_path("docs/painless-library.md");
  if (std::getenv("SLUICE_UPDATE_DOCS") != nullptr) std::ofstream(path) << reference();
  const bool same = test::read_file(path) == reference();
  CHECK_MESSAGE(same, "run this test with SLUICE_UPDATE_DOCS=1");
}

}  // namespace
}  // namespace sluice::painless
