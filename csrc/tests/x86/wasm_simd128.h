/*
 * The WebAssembly intrinsics that csrc/simd128 uses, over SSE4.1. With these the SIMD module's C
 * builds natively, where the sanitizers and Valgrind can watch it.
 */
#ifndef NTRU_TESTS_WASM_SIMD128_H
#define NTRU_TESTS_WASM_SIMD128_H

#include <smmintrin.h>
#include <stdint.h>

typedef __m128i v128_t;

// clang-format off
#define wasm_v128_load(from) _mm_loadu_si128(from)
#define wasm_v128_load32_zero(from) _mm_cvtsi32_si128(x86_load32(from))
#define wasm_v128_load32_splat(from) _mm_set1_epi32(x86_load32(from))
#define wasm_i16x8_load8x8(from) _mm_cvtepi8_epi16(x86_load64(from))
#define wasm_u32x4_load16x4(from) _mm_cvtepu16_epi32(x86_load64(from))
#define wasm_v128_store(to, a) _mm_storeu_si128(to, a)
#define wasm_v128_store32_lane(to, a, lane) __builtin_memcpy(to, &(int32_t){_mm_extract_epi32(a, lane)}, 4)
#define wasm_v128_store64_lane(to, a, lane) __builtin_memcpy(to, &(int64_t){_mm_extract_epi64(a, lane)}, 8)

#define wasm_i64x2_const(low, high) _mm_set_epi64x(high, low)
#define wasm_i8x16_splat _mm_set1_epi8
#define wasm_i16x8_splat _mm_set1_epi16
#define wasm_i32x4_splat _mm_set1_epi32
#define wasm_i64x2_splat _mm_set1_epi64x
#define wasm_i16x8_extract_lane(a, lane) (int16_t)_mm_extract_epi16(a, lane)
#define wasm_u16x8_replace_lane(a, lane, x) _mm_insert_epi16(a, (int16_t)(x), lane)

#define wasm_v128_and _mm_and_si128
#define wasm_v128_or _mm_or_si128
#define wasm_v128_xor _mm_xor_si128
#define wasm_v128_andnot(a, b) _mm_andnot_si128(b, a)
#define wasm_v128_bitselect(a, b, mask) ((a & mask) | (b & ~mask))

/* WebAssembly takes a shift modulo the width of a lane. */
#define wasm_i16x8_shl(a, bits) _mm_slli_epi16(a, (bits) % 16)
#define wasm_u16x8_shr(a, bits) _mm_srli_epi16(a, (bits) % 16)
#define wasm_i16x8_shr(a, bits) _mm_srai_epi16(a, (bits) % 16)
#define wasm_i32x4_shl(a, bits) _mm_slli_epi32(a, (bits) % 32)
#define wasm_u32x4_shr(a, bits) _mm_srli_epi32(a, (bits) % 32)
#define wasm_i32x4_shr(a, bits) _mm_srai_epi32(a, (bits) % 32)
#define wasm_i64x2_shl(a, bits) _mm_slli_epi64(a, (bits) % 64)
#define wasm_u64x2_shr(a, bits) _mm_srli_epi64(a, (bits) % 64)

#define wasm_i8x16_add _mm_add_epi8
#define wasm_i8x16_sub _mm_sub_epi8
#define wasm_i16x8_add _mm_add_epi16
#define wasm_i16x8_sub _mm_sub_epi16
#define wasm_i32x4_add _mm_add_epi32
#define wasm_i32x4_sub _mm_sub_epi32
#define wasm_i64x2_add _mm_add_epi64
#define wasm_i16x8_mul _mm_mullo_epi16
#define wasm_i32x4_mul _mm_mullo_epi32
#define wasm_i16x8_q15mulr_sat _mm_mulhrs_epi16 /* but for -1 times -1, which vec.h excludes */
#define wasm_i32x4_dot_i16x8 _mm_madd_epi16

#define wasm_i8x16_gt _mm_cmpgt_epi8
#define wasm_i16x8_gt _mm_cmpgt_epi16
#define wasm_i32x4_gt _mm_cmpgt_epi32
#define wasm_i32x4_min _mm_min_epi32
#define wasm_i32x4_max _mm_max_epi32
#define wasm_u16x8_min _mm_min_epu16

#define wasm_i8x16_narrow_i16x8 _mm_packs_epi16
#define wasm_u8x16_narrow_i16x8 _mm_packus_epi16
#define wasm_i16x8_narrow_i32x4 _mm_packs_epi32
#define wasm_u16x8_narrow_i32x4 _mm_packus_epi32
#define wasm_u16x8_extend_low_u8x16 _mm_cvtepu8_epi16
#define wasm_u32x4_extend_low_u16x8 _mm_cvtepu16_epi32

/* Saturation sets the top bit of every index from 16 up, which then gives 0. */
#define wasm_i8x16_swizzle(a, indices) _mm_shuffle_epi8(a, _mm_adds_epu8(indices, _mm_set1_epi8(0x70)))
#define wasm_i16x8_shuffle(a, b, ...) (v128_t)__builtin_shufflevector((__v8hi)a, (__v8hi)b, __VA_ARGS__)
#define wasm_i32x4_shuffle(a, b, ...) (v128_t)__builtin_shufflevector((__v4si)a, (__v4si)b, __VA_ARGS__)
#define wasm_i64x2_shuffle __builtin_shufflevector
// clang-format on

static inline int32_t x86_load32(const void *from) {
  int32_t word;
  __builtin_memcpy(&word, from, sizeof word);
  return word;
}

static inline v128_t x86_load64(const void *from) {
  int64_t word;
  __builtin_memcpy(&word, from, sizeof word);
  return _mm_cvtsi64_si128(word);
}

#endif
