#include "render/supplied_renderer.hpp"

extern "C" gridwright::Renderer* gridwright_new_renderer();

namespace gridwright {

std::unique_ptr<Renderer> make_renderer() {
  std::unique_ptr<Renderer> supplied = supplied_renderer();
  return supplied ? std::move(supplied) : std::unique_ptr<Renderer>(gridwright_new_renderer());
}

}  // namespace gridwright
