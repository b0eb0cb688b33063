// Prints the call stack from the unwind tables and the executable's own symbols, which cost a running program nothing.
#define _GNU_SOURCE
#include "runtime.h"

#include <elf.h>
#include <execinfo.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <unistd.h>

static const char prefix[] = "swc.";

// The name of the Swift function around an address of the file, or null.
static const char *function_at(const char *file, uintptr_t address) {
  const Elf64_Ehdr *header = (const Elf64_Ehdr *)file;
  const Elf64_Shdr *sections = (const Elf64_Shdr *)(file + header->e_shoff);
  for (const Elf64_Shdr *section = sections; section < sections + header->e_shnum; section++) {
    const Elf64_Sym *symbols = (const Elf64_Sym *)(file + section->sh_offset);
    for (size_t i = 0; section->sh_type == SHT_SYMTAB && i < section->sh_size / sizeof *symbols; i++) {
      const char *name = file + sections[section->sh_link].sh_offset + symbols[i].st_name;
      if (address - symbols[i].st_value < symbols[i].st_size && strncmp(name, prefix, strlen(prefix)) == 0) {
        return name + strlen(prefix);
      }
    }
  }
  return NULL;
}

void swc_print_call_stack(void) {
  int descriptor = open("/proc/self/exe", O_RDONLY);
  const char *file = mmap(NULL, (size_t)lseek(descriptor, 0, SEEK_END), PROT_READ, MAP_PRIVATE, descriptor, 0);
  if (file == MAP_FAILED) {
    return;
  }
  uintptr_t base = getauxval(AT_ENTRY) - ((const Elf64_Ehdr *)file)->e_entry;
  void *frames[64];
  const char *previous = NULL;
  for (int i = 0, count = backtrace(frames, sizeof frames / sizeof *frames); i < count; i++) {
    const char *name = function_at(file, (uintptr_t)frames[i] - 1 - base);
    // The library's helpers that word a trap, such as _fail, are no part of its cause.
    if (name && name != previous && (previous || name[0] != '_')) {
      fprintf(stderr, "  in %.*s\n", (int)strcspn(name, "#"), name);
      previous = name;
    }
  }
}
