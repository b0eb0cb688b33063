// The allocator's slow paths.
//
// A small object comes from the free list of its size. Lists are filled from pages that each hold one size. No page
// counts its objects; instead the lists are swept for wholly free pages before the heap grows much further.
#define _GNU_SOURCE
#include "runtime.h"

#include <malloc.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
  PAGE_SIZE = 1 << 15,
  PAGE_HEADER = 64,
  BATCH_SIZE = 1 << 12, // how much of a page goes on a free list at a time
  CHUNK_SIZE = 1 << 21, // that of a huge page
  SYSTEM_PAGE_SIZE = 1 << 12,
  LARGEST_IN_HEAP = 1 << 25, // malloc gives a larger block a mapping of its own
};

typedef struct Page {
  Block **list;      // where its blocks go when they are freed
  struct Page *next; // among the empty pages
  uint32_t carved;   // how many blocks it has handed out
  uint32_t free;     // how many of them a sweep has seen
} Page;

Block *swc_free_lists[SIZES];
void (*swc_free_large)(void *) = free;

static Page *carving[SIZES];
static Page *empty_pages;
static char *chunk_next, *chunk_end;
static size_t total_pages, bytes_since_sweep;
static uintptr_t first_break;

static Page *page_of(void *block) { return (Page *)((uintptr_t)block & ~(uintptr_t)(PAGE_SIZE - 1)); }

static void sweep(size_t index) {
  for (Block *block = swc_free_lists[index]; block; block = block->next) {
    page_of(block)->free++;
  }
  Block **link = &swc_free_lists[index];
  for (Block *block = *link; block; block = block->next) {
    Page *page = page_of(block);
    if (page->free != page->carved) {
      page->free = 0;
      *link = block;
      link = &block->next;
    } else if (page->list) {
      page->list = NULL;
      page->next = empty_pages;
      empty_pages = page;
      if (carving[index] == page) {
        carving[index] = NULL;
      }
    }
  }
  *link = NULL;
}

static void map_chunk(void) {
  char *start = mmap(NULL, 2 * CHUNK_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) {
    swc_out_of_memory();
  }
  // Mappings grow downwards, so keeping the higher aligned chunk lets the next one join it.
  chunk_end = (char *)((uintptr_t)(start + 2 * CHUNK_SIZE) & ~(uintptr_t)(CHUNK_SIZE - 1));
  chunk_next = chunk_end - CHUNK_SIZE;
  munmap(start, (size_t)(chunk_next - start));
  munmap(chunk_end, (size_t)(start + 2 * CHUNK_SIZE - chunk_end));
  if (total_pages > 0) { // a small program stays small
    madvise(chunk_next, CHUNK_SIZE, MADV_HUGEPAGE);
  }
  if (total_pages % (LARGEST_IN_HEAP / 2 / PAGE_SIZE) == 0 && total_pages > 0) { // what malloc keeps is of no use here
    malloc_trim(0);
  }
}

static Page *take_page(void) {
  // A sweep may walk the whole heap, so it waits until the program has used up a fixed share of it. Pages are
  // not the measure: a program that keeps a few blocks of many sizes would take them and lose them again for ever.
  if (!empty_pages && bytes_since_sweep / PAGE_SIZE >= 32 + total_pages / 8) {
    bytes_since_sweep = 0;
    for (size_t index = 0; index < SIZES; index++) {
      sweep(index);
    }
  }
  Page *page = empty_pages;
  if (page) {
    empty_pages = page->next;
    return page;
  }
  if (chunk_next == chunk_end) {
    map_chunk();
  }
  total_pages++;
  chunk_next += PAGE_SIZE;
  return (Page *)(chunk_next - PAGE_SIZE);
}

// Returns a new list of blocks for a size whose free list is empty.
Block *swc_refill(size_t size) {
  size_t index = size / GRANULE, capacity = (PAGE_SIZE - PAGE_HEADER) / size;
  Page *page = carving[index];
  if (!page || page->carved == capacity) {
    page = take_page();
    *page = (Page){.list = &swc_free_lists[index]};
    carving[index] = page;
  }
  size_t count = BATCH_SIZE / size;
  if (count > capacity - page->carved) {
    count = capacity - page->carved;
  }
  char *first = (char *)page + PAGE_HEADER + page->carved * size, *last = first + (count - 1) * size;
  for (char *block = first; block < last; block += size) {
    ((Block *)block)->next = (Block *)(block + size);
  }
  ((Block *)last)->next = NULL;
  page->carved += (uint32_t)count;
  bytes_since_sweep += count * size;
  return (Block *)first;
}

// Unless malloc keeps what is freed, a program that makes and drops megabytes of arrays in a loop faults them in again
// each time. The padding lets its heap grow in steps that hold whole huge pages.
void swc_prepare_heap(void) {
  mallopt(M_MMAP_THRESHOLD, LARGEST_IN_HEAP);
  mallopt(M_TRIM_THRESHOLD, 2 * LARGEST_IN_HEAP);
  mallopt(M_TOP_PAD, LARGEST_IN_HEAP / 2);
  first_break = (uintptr_t)sbrk(0);
}

// Huge pages spare memory most page faults and TLB misses.
static void use_huge_pages(uintptr_t start, uintptr_t end) {
  start &= ~(uintptr_t)(SYSTEM_PAGE_SIZE - 1);
  madvise((void *)start, end - start, MADV_HUGEPAGE);
}

// Follows the end of malloc's heap, after an allocation of the given size.
static void follow_break(size_t size) {
  static _Atomic uintptr_t advised, highest;
  uintptr_t top = (uintptr_t)sbrk(0), small = first_break + CHUNK_SIZE; // a small program stays small
  if (top != advised && top > small) {
    advised = top;
    use_huge_pages(small, top);
  }
  // The buffers that arrays and tables outgrow leave holes too small for their successors. These go back to the system
  // only when the heap reaches a new height, so a program that reuses its buffers does not fault them in again.
  if (size >= LARGEST_IN_HEAP || (size >= 2 * CHUNK_SIZE && top > highest)) {
    highest = top;
    malloc_trim(0);
  }
}

void *swc_allocate_large(size_t size) {
  void *memory = malloc(size);
  if (!memory) {
    swc_out_of_memory();
  }
  if (size > MAX_SMALL) {
    follow_break(size);
  }
  if (size >= 2 * CHUNK_SIZE) { // it may have a mapping of its own, or lie in another thread's heap
    use_huge_pages((uintptr_t)memory, (uintptr_t)memory + size);
  }
  return memory;
}

// Frees a destroyed object of any kind. Weak references keep its memory until the last of them calls this again.
void swc_free(Object *object) {
  object->strong = DEAD;
  if (object->state == FROM_MALLOC) {
    swc_free_large(object);
  } else if (object->state == 0) {
    Block *block = (Block *)object, **list = page_of(block)->list;
    block->next = *list;
    *list = block;
  }
}
