// Descriptors for types that are made at run time. Each is a renamed copy of the descriptor of a stand-in: a class that
// the compiler did see, whose methods find the real type and call shared code.
#include "shared.h"

#include <stdlib.h>
#include <string.h>

enum { NAME_ENTRY = 3, MAX_NAME = 1 << 16 };

static Type *value_stand_in;  // the class of a box
static Type *object_stand_in; // for classes that have no static ancestor

typedef struct {
  const void *descriptor;
  Type *type;
} Described;

static Described *described;
static size_t capacity, count;

static Described *entry_for(const void *descriptor) {
  size_t i = (uintptr_t)descriptor * 0x9e3779b97f4a7c15 >> 32;
  while (described[i &= capacity - 1].descriptor && described[i].descriptor != descriptor) i++;
  return &described[i];
}

void swc_remember_descriptor(const void *descriptor, Type *type) {
  if (2 * ++count > capacity) {
    Described *old = described;
    size_t old_capacity = capacity;
    capacity = capacity ? 4 * capacity : 256;
    described = swc_permanent(capacity * sizeof *described);
    for (size_t i = 0; i < old_capacity; i++) {
      if (old[i].descriptor) *entry_for(old[i].descriptor) = old[i];
    }
    free(old);
  }
  *entry_for(descriptor) = (Described){descriptor, type};
}

Type *swc_type_described(const void *descriptor) {
  lock_types();
  Type *type = entry_for(descriptor)->type;
  unlock_types();
  return swc_measure(type);
}

void swc_define_stand_ins(Type *value, Type *object) {
  value_stand_in = value;
  object_stand_in = object;
}

// A name can be exponentially longer than the work that made its type, so it is cut off at MAX_NAME bytes.
static const char *name(Type *type, int style) {
  if (type->names[style]) return type->names[style];
  const char *template = (const char *)(swc_table + type->pattern->row->names[style]);
  size_t room = strlen(template), length = 0;
  for (int i = 0; i < type->pattern->row->arity; i++) room += strlen(name(type->arguments[i], style));
  if (room > MAX_NAME) room = MAX_NAME;
  char *text = swc_permanent(room + 1);
  for (char *next; *template && length < room; template = next) {
    if (*template != ARGUMENT_MARK) {
      text[length++] = *template;
      next = (char *)template + 1;
      continue;
    }
    const char *argument = name(type->arguments[strtol(template + 1, &next, 10)], style);
    size_t size = strnlen(argument, room - length);
    memcpy(text + length, argument, size);
    length += size;
  }
  return type->names[style] = text;
}

// The copy has its type in the word before it.
static const void *copy_descriptor(const Type *stand_in, Type *type) {
  const void **words = swc_permanent(sizeof type + stand_in->layout.descriptor_size);
  *words++ = type;
  memcpy(words, stand_in->descriptor, stand_in->layout.descriptor_size);
  for (int style = 0; style < 2; style++) words[NAME_ENTRY + style] = name(type, style);
  swc_remember_descriptor(words, type);
  return words;
}

static const void *copy_once(const void **copy, const Type *stand_in, Type *type) {
  lock_types();
  if (!*copy) PUBLISH(*copy, copy_descriptor(stand_in, type));
  unlock_types();
  return *copy;
}

// The static class whose instances represent those of a class.
Type *swc_host(Type *class) {
  if (class->is_static) return class;
  while (class && !class->is_static) class = swc_superclass(class);
  return class ? class->stand_in : object_stand_in;
}

static const void *box_descriptor(Type *contents) {
  const void *known = PUBLISHED(contents->box_descriptor);
  return known ? known : copy_once(&contents->box_descriptor, value_stand_in, contents);
}

static const void *descriptor(Type *type) {
  const void *known = PUBLISHED(type->descriptor);
  if (known) return known;
  return type->kind == CLASS ? copy_once(&type->descriptor, swc_host(type), type) : box_descriptor(type);
}

// These two turn a new instance of a stand-in into what it stands for.

void swc_become_object(Object **object, Type *class) {
  if (class->is_static) return;
  (*object)->descriptor = descriptor(class);
  memset(*object + 1, 0, swc_arrange(class)->layout.instance_size - sizeof(Object));
}

void swc_become_box(Object **box, Type *contents) { (*box)->descriptor = box_descriptor(contents); }

// The class of a run-time object, or the type in a run-time box.
Type *swc_type_behind(const Object *object) { return ((Type *const *)object->descriptor)[-1]; }

// The next class whose fields the stand-in does not have, or null.
Type *swc_shared_superclass(Type *class) {
  Type *super = swc_superclass(class);
  return super && !super->is_static ? swc_measure(super) : NULL;
}

void swc_store_metatype(Type *type, const void **metatype) {
  if (swc_metatype_takes_room(type)) *metatype = descriptor(type);
}

void swc_store_type_of(Type *type, Object *const *value, const void **metatype) {
  if (type->kind == CLASS) {
    *metatype = (*value)->descriptor;
  } else {
    swc_store_metatype(type, metatype);
  }
}

// The address of an object, or the descriptor that a metatype stands for.
const void *swc_identity(const Type *type, const void *const *value) {
  return type->size == 0 ? descriptor(type->arguments[0]) : *value;
}
