#include "definition_files/formats.hpp"
#include "document/syntax_error.hpp"

#if SLUICE_WITH_YAML

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <deque>
#include <format>
#include <map>
#include <set>
#include <sstream>

namespace sluice {
namespace {

/// An alias shares the node of its anchor.
struct YamlNode {
  enum class Shape { scalar, list, map };

  Shape shape;
  std::size_t offset;
  YAML::anchor_t anchor;
  /// A scalar as a key, and as a value.
  std::string text{};
  std::string json{};
  bool merges = false;
  /// A map's keys and values alternate.
  std::vector<const YamlNode*> children{};
};

std::size_t offset_of(const YAML::Mark& mark) { return static_cast<std::size_t>(std::max(mark.pos, 0)); }

class Builder final : public YAML::EventHandler {
 public:
  explicit Builder(const Limits& limits) : limits_(limits) {}

  /// Of each document so far.
  [[nodiscard]] const std::vector<const YamlNode*>& roots() const { return roots_; }

  void write(const YamlNode& node, MappedText& json, std::size_t depth = 0) const {
    check_size(json.text().size(), node);
    if (node.shape == YamlNode::Shape::scalar) return json.append(node.json, node.offset);
    check_depth(depth, node);
    const bool is_map = node.shape == YamlNode::Shape::map;
    json.append(is_map ? "{" : "[", node.offset);
    for (std::size_t index = 0; index < node.children.size(); ++index) {
      if (index > 0) json.append(',');
      if (is_map) {
        const YamlNode& key = *node.children[index++];
        json.append(json_string(key.text) + ':', key.offset);
      }
      write(*node.children[index], json, depth + 1);
    }
    json.append(is_map ? '}' : ']');
  }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { OnScalar(mark, "?", anchor, "null"); }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    constexpr std::string_view standard = "tag:yaml.org,2002:";
    YamlNode& node = nodes_.emplace_back(YamlNode{YamlNode::Shape::scalar, offset_of(mark), anchor, value});
    if (tag != "?" && tag != "!" && !tag.starts_with(standard))
      throw SyntaxError("unknown YAML tag [" + tag + "]; put a value that starts with ! in quotes",
                        node.offset);
    const bool is_key = !open_.empty() && open_.back()->shape == YamlNode::Shape::map &&
                        open_.back()->children.size() % 2 == 0;
    const bool is_text = is_key || tag == "!" || tag.ends_with(":str");
    node.json = is_text ? json_string(value) : plain_scalar_as_json(value, node.offset);
    if (tag.ends_with(":float") && node.json.find_first_not_of("-0123456789") == std::string::npos)
      node.json += ".0";
    node.merges = tag == "?" && value == "<<";
    finish(node);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) throw SyntaxError("this alias is inside its own anchor", offset_of(mark));
    add(*found->second);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open({YamlNode::Shape::list, offset_of(mark), anchor});
  }
  void OnSequenceEnd() override { finish(close()); }

  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open({YamlNode::Shape::map, offset_of(mark), anchor});
  }
  void OnMapEnd() override {
    YamlNode& map = close();
    map.children = merged_members(map.children);
    finish(map);
  }

 private:
  void check_size(std::size_t size, const YamlNode& node) const {
    if (size <= limits_.definition_size) return;
    throw SyntaxError(
        std::format("with its aliases expanded, this is larger than [{}] bytes (limit definition_size)",
                    limits_.definition_size),
        node.offset);
  }

  void check_depth(std::size_t depth, const YamlNode& node) const {
    // yaml-cpp's parser recurses, in large frames.
    const std::size_t deepest = std::min<std::size_t>(limits_.definition_nesting, 400);
    if (depth <= deepest) return;
    throw SyntaxError(std::format("this is nested more than [{}] deep (limit definition_nesting)", deepest),
                      node.offset);
  }

  void open(YamlNode node) {
    check_depth(open_.size(), node);
    open_.push_back(&nodes_.emplace_back(std::move(node)));
  }

  YamlNode& close() {
    YamlNode& node = *open_.back();
    open_.pop_back();
    return node;
  }

  void add(const YamlNode& node) { (open_.empty() ? roots_ : open_.back()->children).push_back(&node); }

  void finish(const YamlNode& node) {
    if (node.anchor != YAML::NullAnchor) anchors_[node.anchor] = &node;
    add(node);
  }

  /// Puts the members of other maps in place of `<<`. A map's own keys win, and then the earliest.
  std::vector<const YamlNode*> merged_members(const std::vector<const YamlNode*>& written) {
    std::set<std::string_view> keys;
    for (std::size_t at = 0; at < written.size(); at += 2) {
      if (written[at]->shape != YamlNode::Shape::scalar)
        throw SyntaxError("a key must be text; put a value that starts with {{ in quotes",
                          written[at]->offset);
      keys.insert(written[at]->text);
    }
    std::vector<const YamlNode*> members;
    for (std::size_t at = 0; at < written.size(); at += 2) {
      const YamlNode* value = written[at + 1];
      if (!written[at]->merges) {
        members.insert(members.end(), {written[at], value});
        continue;
      }
      for (const YamlNode* other :
           value->shape == YamlNode::Shape::list ? value->children : std::vector{value}) {
        if (other->shape != YamlNode::Shape::map)
          throw SyntaxError("<< takes a map, or a list of maps", written[at]->offset);
        check_size(merged_ += (other->children.size() + 1) * 2, *written[at]);
        for (auto key = other->children.begin(); key != other->children.end(); key += 2) {
          if (keys.insert((*key)->text).second) members.insert(members.end(), key, key + 2);
        }
      }
    }
    return members;
  }

  const Limits& limits_;
  std::deque<YamlNode> nodes_;
  std::vector<YamlNode*> open_;
  std::vector<const YamlNode*> roots_;
  std::map<YAML::anchor_t, const YamlNode*> anchors_;
  /// The least that the members merged so far would take as JSON.
  std::size_t merged_ = 0;
};

}  // namespace

MappedText read_yaml(std::string_view text, const Limits& limits) {
  Builder builder(limits);
  try {
    std::istringstream stream{std::string(text)};
    YAML::Parser parser(stream);
    // A last `---` starts an empty document.
    for (int count = 0; count < 3 && parser.HandleNextDocument(builder);) ++count;
  } catch (const YAML::Exception& error) {
    throw SyntaxError("invalid YAML: " + error.msg, offset_of(error.mark));
  }
  const std::vector<const YamlNode*>& roots = builder.roots();
  if (roots.size() > 2 || (roots.size() == 2 && roots[1]->json != "null"))
    throw SyntaxError("a second YAML document starts here; a file holds one", roots[1]->offset);
  MappedText json;
  if (roots.empty()) json.append("null", 0);
  if (!roots.empty()) builder.write(*roots.front(), json);
  return json;
}

}  // namespace sluice

#else

sluice::MappedText sluice::read_yaml(std::string_view /*text*/, const Limits& /*limits*/) {
  throw SyntaxError("YAML needs a build of sluice with -DSLUICE_WITH_YAML=ON");
}

#endif
