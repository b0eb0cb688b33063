// The layout rules of codegen/layout, for types that are made at run time. A type that the compiler saw is laid out
// here too when shared code looks inside it, and the two results must agree.
#include "shared.h"

#include <string.h>

enum { WORD = 8, LEAST_ADDRESS = 4096 };

static int64_t align_up(int64_t n, int64_t align) { return (n + align - 1) & -align; }
static int64_t max(int64_t a, int64_t b) { return a > b ? a : b; }
static int64_t bit_length(uint64_t n) { return n ? 64 - __builtin_clzll(n) : 0; }
static bool is_enum(const Type *type) { return type->kind == ENUM || type->kind == OPTIONAL; }

int64_t swc_part_count(const Type *type) { return swc_list_length(type->pattern->row->parts); }

Type *swc_part(Type *type, int64_t index) {
  Type *part = swc_evaluate_part(type, index);
  return part ? swc_measure(part) : NULL;
}

static void take_niche(Layout *l, const Layout *part, int64_t offset) {
  l->niche = part->niche;
  l->niche.offset += offset;
  l->niche_start = part->niche_start;
  l->niche_count = part->niche_count;
}

static Layout concatenate(Type *type, int64_t start, int64_t *offsets) {
  Layout l = {.size = start, .align = 1};
  for (int64_t i = 0; i < swc_part_count(type); i++) {
    const Layout *part = &swc_part(type, i)->layout;
    int64_t offset = offsets[i] = align_up(l.size, part->align);
    if (part->niche_count > l.niche_count) take_niche(&l, part, offset);
    if (__builtin_add_overflow(offset, part->size, &l.size)) swc_trap(0, "Fatal error: A generic type is too large");
    l.align = max(l.align, part->align);
  }
  return l;
}

static void use_niche(Layout *l, const Layout *payload, uint64_t others) {
  take_niche(l, payload, 0);
  if (others == 0) return;
  l->tag = l->niche;
  l->first_tag = l->niche_start;
  l->niche_start += others;
  l->niche_count -= others;
}

static void append_tag(Layout *l, int64_t cases, bool lends_niche) {
  int64_t bytes = 1 << bit_length((bit_length(cases - 1) - 1) / 8);
  l->tag = (BitField){l->size, bytes, 0, 8 * bytes};
  if (l->size == 0) l->align = bytes;
  l->size += bytes;
  if (!lends_niche) return;
  l->niche = l->tag;
  l->niche_start = cases;
  l->niche_count = (1ull << l->tag.bits) - cases;
}

static Layout overlay(Type *type) {
  Layout l = {.align = 1, .untagged = NO_CASE};
  int64_t cases = swc_part_count(type), sized = 0, last = 0;
  for (int64_t i = 0; i < cases; i++) {
    const Type *payload = swc_part(type, i);
    if (!payload || payload->size == 0) continue;
    sized++;
    last = i;
    l.size = max(l.size, payload->size);
    l.align = max(l.align, payload->align);
  }
  if (sized == 1 && swc_part(type, last)->layout.niche_count >= (uint64_t)cases - 1) {
    l.untagged = last;
    use_niche(&l, &swc_part(type, last)->layout, cases - 1);
  } else if (cases == 1) {
    l.untagged = 0;
  } else if (cases > 1) {
    append_tag(&l, cases, sized != 1);
  }
  return l;
}

static int64_t fields_start(Type *class) {
  Type *super = swc_superclass(class);
  if (!super) return sizeof(Object);
  return (super->is_static ? super : swc_arrange(super))->layout.instance_size;
}

static Layout lay_out(Type *type, int64_t *offsets) {
  if (type->pattern->layout) return *type->pattern->layout;
  if (!type->pattern->row->is_c_layout) return is_enum(type) ? overlay(type) : concatenate(type, 0, offsets);
  const Type *value = swc_measure(type->arguments[0]);
  return (Layout){.size = value->measures.c_size, .align = value->align};
}

static void arrange(Type *type) {
  int64_t *offsets = swc_permanent(swc_part_count(type) * sizeof *offsets);
  if (type->kind == CLASS) {
    int64_t size = concatenate(swc_measure(type), fields_start(type), offsets).size;
    if (!type->is_static) type->layout.instance_size = size;
  } else {
    Layout l = lay_out(type, offsets);
    if (type->is_static && (l.size != type->layout.size || l.niche_count != type->layout.niche_count)) {
      swc_trap(0, "Fatal error: swc laid out a generic type in two ways");
    }
    type->layout = l;
  }
  PUBLISH(type->offsets, offsets);
}

__attribute__((noinline)) static Type *arrange_once(Type *type) {
  lock_types();
  if (!type->offsets) arrange(type);
  unlock_types();
  return type;
}

Type *swc_arrange(Type *type) { return PUBLISHED(type->offsets) ? type : arrange_once(type); }

bool swc_metatype_takes_room(Type *instance) {
  return instance->kind == CLASS || (instance->kind == METATYPE && swc_measure(instance)->size > 0);
}

static void measure_instance(Type *type) {
  static const Layout thin = {.align = 1}, descriptor = {.size = WORD, .align = WORD, .niche = {0, WORD, 0, 8 * WORD}, .niche_count = LEAST_ADDRESS};
  if (type->kind == METATYPE && !type->tables.values) {
    type->layout = swc_metatype_takes_room(type->arguments[0]) ? descriptor : thin;
    type->is_trivial = true;
  } else if (type->kind == UNOWNED) {
    type->layout = swc_measure(type->arguments[0])->layout;
  } else if (type->kind == WEAK && swc_measure(type->arguments[0])->size > WORD) { // with witness tables
    type->layout = (Layout){.size = type->arguments[0]->size, .align = WORD, .niche = {WORD, WORD, 0, 8 * WORD},
                            .niche_start = 1, .niche_count = LEAST_ADDRESS - 1};
  } else if (type->tables.values) { // some kind of reference
    type->layout = *type->pattern->layout;
  } else {
    swc_arrange(type);
    type->is_trivial = true;
    for (int64_t i = 0; i < swc_part_count(type); i++) {
      const Type *part = swc_part(type, i);
      if (part && !part->is_trivial) type->is_trivial = false;
    }
  }
}

static Measures measure_representations(Type *type) {
  Measures m = {.packed_bits = 8 * (uint64_t)type->layout.size, .c_size = type->layout.size};
  int64_t parts = swc_part_count(type);
  if (parts > 0 && is_enum(type)) {
    uint64_t widest = 0;
    for (int64_t i = 0; i < parts; i++) {
      const Type *payload = swc_part(type, i);
      if (payload && payload->measures.packed_bits > widest) widest = payload->measures.packed_bits;
    }
    m.case_count = parts;
    m.packed_bits = bit_length(parts - 1) + widest;
  } else if (parts > 0 && (type->kind == STRUCT || type->kind == TUPLE)) {
    m = (Measures){.field_count = parts};
    for (int64_t i = 0; i < parts; i++) {
      const Type *field = swc_part(type, i);
      m.packed_bits += field->measures.packed_bits;
      m.c_size = align_up(m.c_size, field->align) + field->measures.c_size;
    }
  }
  m.c_size = align_up(m.c_size, type->layout.align);
  return m;
}

static void measure(Type *type) {
  if (!type->is_static) {
    measure_instance(type);
    type->measures = measure_representations(type);
  }
  type->size = type->layout.size;
  type->align = type->layout.align;
  type->stride = max(1, align_up(type->size, type->align));
  PUBLISH(type->is_measured, true);
}

__attribute__((noinline)) static Type *measure_once(Type *type) {
  lock_types();
  if (!type->is_measured) measure(type);
  unlock_types();
  return type;
}

Type *swc_measure(Type *type) { return PUBLISHED(type->is_measured) ? type : measure_once(type); }

const int64_t *swc_offsets(Type *type) { return swc_arrange(type)->offsets; }

int64_t swc_instance_size(Type *class) { return (class->is_static ? class : swc_arrange(class))->layout.instance_size; }

char *swc_tail(Type *class, char *object, const Type *element) {
  return object + align_up(swc_instance_size(class), element->align);
}

static uint64_t tag_mask(const BitField *tag) { return (tag->bits == 64 ? ~0ull : (1ull << tag->bits) - 1) << tag->shift; }

static uint64_t read_tag_word(const BitField *tag, const char *value) {
  uint64_t word = 0;
  if (tag->bytes == 1) return (uint8_t)value[tag->offset];
  memcpy(&word, value + tag->offset, tag->bytes);
  return word;
}

static void write_tag(const BitField *tag, char *value, uint64_t bits) {
  uint64_t word = (read_tag_word(tag, value) & ~tag_mask(tag)) | bits << tag->shift;
  memcpy(value + tag->offset, &word, tag->bytes);
}

int64_t swc_case(Type *type, const char *value) {
  const Layout *l = &swc_arrange(type)->layout;
  if (l->tag.bits == 0) return l->untagged;
  uint64_t index = ((read_tag_word(&l->tag, value) & tag_mask(&l->tag)) >> l->tag.shift) - l->first_tag;
  if (l->untagged == NO_CASE) return index;
  if (index >= (uint64_t)swc_part_count(type) - 1) return l->untagged;
  return index + (index >= (uint64_t)l->untagged);
}

// Turns the case's payload, which is in place, into the enum.
void swc_set_case(Type *type, char *value, int64_t index) {
  const Layout *l = &swc_arrange(type)->layout;
  if (index == l->untagged) return;
  const Type *payload = swc_part(type, index);
  int64_t used = payload ? payload->size : 0;
  memset(value + used, 0, l->size - used);
  write_tag(&l->tag, value, l->first_tag + index - (l->untagged != NO_CASE && index > l->untagged));
}

// Turns an enum into its payload.
void swc_clear_case(Type *type, char *value) {
  const Layout *l = &swc_arrange(type)->layout;
  if (l->packed) write_tag(&l->tag, value, 0);
}
