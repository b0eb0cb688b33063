#pragma once
#pragma clang diagnostic ignored "-Wnullability-completeness"
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define COUNT 3
#define TOP (1u << 31)
#define MASK (TOP | COUNT)
#define WIDE 4294967296
#define BYTE ((uint8_t)3)
#define RATIO -1.5e3f
#define IS_SMALL (COUNT < 4)
#define GREETING "h\303\251llo\t\"you\" \\(x)"

enum { FIRST = 1, SECOND };
enum color { RED, GREEN = 5, BLUE };
typedef enum { BELOW = -1, LEVEL } side;
enum __attribute__((packed)) tiny { TINY = 200 };
enum __attribute__((flag_enum, enum_extensibility(open))) Styles { StyleBold = 1, StyleThin = 2 };
enum __attribute__((enum_extensibility(open))) Heading { HeadingNorth, HeadingSouthWest = 4 };

typedef struct { int32_t whole; char last; } padded;
struct bits { unsigned low : 3; int negative : 5; bool flag : 1; enum color color : 4; int plain; unsigned : 0; uint64_t wide : 40; };
union number { int32_t integer; float real; uint8_t bytes[6]; };
struct outer { int x; struct { int y; } named; union { int i; float f; }; struct { short p, q; }; };
#pragma pack(push, 1)
struct packed { char tag; int64_t value; double many[3]; };
#pragma pack(pop)
struct path { char name[4096]; char hidden[70000]; int end; };
struct node { struct node *next; const char *const label; struct timespec when; int (*step)(int); int in, init, self; };
typedef struct hidden *handle;

// A struct and a function may share a name.
struct probe { int found; };
int probe(struct probe *result);

extern int total;
extern const char *motto;
extern _Thread_local short slots[3];
static const double threshold = 0.5;
static inline int next_ticket(void) { static int issued; return ++issued; }
inline long double halve(long double x) { return x / 2; }

handle open_handle(void);
int *_Nonnull always(int *_Nullable maybe, int *certain) __attribute__((nonnull(2)));
int widen(enum tiny tiny, signed char small, bool flag);
void describe(FILE *stream, const struct node *list);
int format(char *buffer, size_t size, const char *pattern, va_list arguments);
int scaled(int value, int factor) __attribute__((swift_name("scale(_:by:)")));
int renamed(void) __asm__("actual_name");
_Noreturn void finish(int status);

typedef void (*listener)(int value, void *context);
void subscribe(listener callback, void *context);
void notify(int value);
void watch(int *cell);
void bump_watched(void);
int (*pick(bool doubling))(int);
void on_threads(void);
