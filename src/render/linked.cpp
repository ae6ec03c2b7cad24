#include "render/renderer.hpp"

extern "C" gridwright::Renderer* gridwright_new_renderer();

namespace gridwright {

std::unique_ptr<Renderer> make_renderer() { return std::unique_ptr<Renderer>(gridwright_new_renderer()); }

}  // namespace gridwright
