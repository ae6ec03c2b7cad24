#include "help/tree_file.hpp"

#include "formats/archive.hpp"
#include "formats/gw/fields.hpp"
#include "formats/support/text.hpp"

namespace gridwright::help {
namespace {

constexpr std::string_view kKind = "help-tree";

gw::Packing packing_of(std::string_view bytes) { return is_zip(bytes) ? gw::Packing::Zipped : gw::Packing::Bare; }

template <typename Io>
void describe_topic(Io& io, typename Io::template Ref<Topic> topic) {
  io.required("name", topic.name);
  io.field("title", topic.title);
  io.field("path", topic.path);
  io.field("file", topic.file);
  io.list("topics", topic.topics, describe_topic<Io>);
}

template <typename Io>
void describe_tree(Io& io, typename Io::template Ref<Tree> tree) {
  io.field("title", tree.title);
  io.list("topics", tree.topics, describe_topic<Io>);
}

}  // namespace

bool is_tree(std::string_view bytes) {
  try {
    return gw::is_container(bytes, packing_of(bytes)) && gw::read_container(bytes).identity.kind == kKind;
  } catch (const Error&) {
    return formats::contains(formats::text_head(bytes), "\"help-tree\"");
  }
}

LoadedTree read_tree(std::string_view bytes) {
  const gw::Packing packing = packing_of(bytes);
  if (!gw::is_container(bytes, packing)) throw Error(bytes.empty() ? "the file is empty" : "this is not a help tree");
  gw::Container container = gw::read_container(bytes);
  const gw::Identity& identity = container.identity;
  if (identity.kind != kKind) {
    throw Error("this is a Gridwright file of the kind " + formats::in_quotes(identity.kind) + ", not a help tree");
  }
  gw::ReadContext context{.later_version = identity.version > gw::kFormatVersion};
  Tree tree{
      .unknown = {.version = context.later_version ? identity.version : 0, .members = std::move(container.members)}};
  const Json top{std::move(container.content)};
  gw::Reader io(top, context, tree.unknown.fields);
  describe_tree(io, tree);
  io.finish();
  check_tree(tree);
  return {std::move(tree), packing, std::move(context.warnings)};
}

Bytes write_tree(const Tree& tree, gw::Packing packing) {
  check_tree(tree);
  gw::WriteContext context{.packing = packing};
  gw::Writer io(context, tree.unknown.fields);
  describe_tree(io, tree);
  const gw::Identity identity{std::string(kKind), std::max(gw::kFormatVersion, tree.unknown.version)};
  return gw::write_container({identity, io.finish(), tree.unknown.members}, packing);
}

}  // namespace gridwright::help
