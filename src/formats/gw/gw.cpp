#include "formats/gw/gw.hpp"

namespace gridwright {
namespace {

using gw::Packing;

template <Packing packing>
bool recognises(std::string_view bytes) {
  return gw::is_container(bytes, packing);
}

Loaded read(std::string_view bytes, const ReadOptions&) { return gw::read_document(bytes); }

template <Packing packing>
Written write(const Document& document) {
  return gw::write_document(document, packing);
}

Written write_template(const Document& document) {
  Document copy = document;
  copy.is_template = true;
  return gw::write_document(copy);
}

}  // namespace

std::vector<Format> gw_formats() {
  return {
      {"gw", "Gridwright document", {".gw"}, recognises<Packing::Zipped>, read, write<Packing::Zipped>},
      {"gw-json",
       "Gridwright document, uncompressed",
       {".gw.json", ".json"},
       recognises<Packing::Bare>,
       read,
       write<Packing::Bare>},
      {"gw-template", "Gridwright template", {".gwt"}, nullptr, nullptr, write_template},
  };
}

}  // namespace gridwright
