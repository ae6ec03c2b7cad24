#pragma once

#include <tuple>
#include <type_traits>

// Reaches every field of a struct without naming it, so that a field added to the model can't escape the tests.
namespace gridwright::testing {

struct AnyField {
  template <typename T>
  operator T&() const&&;
};

template <typename T, typename... Fields>
constexpr int field_count() {
  if constexpr (requires { T{Fields{}..., AnyField{}}; }) {
    return field_count<T, Fields..., AnyField>();
  } else {
    return sizeof...(Fields);
  }
}

#define TIE_IF(number, ...)        \
  if constexpr (count == number) { \
    auto& [__VA_ARGS__] = object;  \
    return std::tie(__VA_ARGS__);  \
  }

/// A tuple of references to the fields.
template <typename T>
auto fields_of(T& object) {
  constexpr int count = field_count<std::remove_const_t<T>>();
  if constexpr (count == 0) return std::tuple();
  // clang-format off
  TIE_IF(1, a)
  TIE_IF(2, a, b)
  TIE_IF(3, a, b, c)
  TIE_IF(4, a, b, c, d)
  TIE_IF(5, a, b, c, d, e)
  TIE_IF(6, a, b, c, d, e, f)
  TIE_IF(7, a, b, c, d, e, f, g)
  TIE_IF(8, a, b, c, d, e, f, g, h)
  TIE_IF(9, a, b, c, d, e, f, g, h, i)
  TIE_IF(10, a, b, c, d, e, f, g, h, i, j)
  TIE_IF(11, a, b, c, d, e, f, g, h, i, j, k)
  TIE_IF(12, a, b, c, d, e, f, g, h, i, j, k, l)
  TIE_IF(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
  TIE_IF(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
  TIE_IF(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
  TIE_IF(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
  TIE_IF(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
  TIE_IF(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
  TIE_IF(19, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
  TIE_IF(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
  TIE_IF(21, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u)
  TIE_IF(22, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v)
  TIE_IF(23, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w)
  TIE_IF(24, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x)
  TIE_IF(25, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y)
  TIE_IF(26, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z)
  TIE_IF(27, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A)
  TIE_IF(28, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A, B)
  TIE_IF(29, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A, B, C)
  TIE_IF(30, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A, B, C, D)
  TIE_IF(31, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A, B, C, D, E)
  TIE_IF(32, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A, B, C, D, E, F)
  TIE_IF(33, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A, B, C, D, E, F, G)
  TIE_IF(34, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A, B, C, D, E, F, G, H)
  TIE_IF(35, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A, B, C, D, E, F, G, H,
         I)
  TIE_IF(36, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A, B, C, D, E, F, G, H,
         I, J)
  TIE_IF(37, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A, B, C, D, E, F, G, H,
         I, J, K)
  TIE_IF(38, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A, B, C, D, E, F, G, H,
         I, J, K, L)
  TIE_IF(39, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A, B, C, D, E, F, G, H,
         I, J, K, L, M)
  TIE_IF(40, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A, B, C, D, E, F, G, H,
         I, J, K, L, M, N)
  // clang-format on
}

#undef TIE_IF

template <typename T>
concept Optional = requires(T value) { value.has_value(); };
template <typename T>
concept Map = requires { typename T::mapped_type; };

}  // namespace gridwright::testing
