// For Foundation: the calls whose arguments are C structures or macros.
#define _GNU_SOURCE
#include "runtime.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <poll.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

// MARK: Files

// The name of the folder's next entry, or null.
const char *swc_next_entry(DIR *folder) {
  struct dirent *entry = readdir(folder);
  return entry ? entry->d_name : NULL;
}

typedef struct {
  int64_t mode, size, links, user, group, device, number;
  double accessed, modified, changed;
} FileStatus;

static double seconds(struct timespec time) { return time.tv_sec + time.tv_nsec / 1e9; }

bool swc_file_status(const char *path, bool follows, FileStatus *out) {
  struct stat s;
  if (fstatat(AT_FDCWD, path, &s, follows ? 0 : AT_SYMLINK_NOFOLLOW) != 0) return false;
  *out = (FileStatus){s.st_mode, s.st_size, s.st_nlink, s.st_uid, s.st_gid, s.st_dev, s.st_ino,
                      seconds(s.st_atim), seconds(s.st_mtim), seconds(s.st_ctim)};
  return true;
}

int32_t swc_set_modified(const char *path, int64_t seconds, int64_t nanoseconds) {
  return utimensat(AT_FDCWD, path, (struct timespec[]){{0, UTIME_OMIT}, {seconds, nanoseconds}}, 0);
}

int32_t swc_pipe(int32_t *ends) { return pipe2(ends, O_CLOEXEC); }

bool swc_await_input(int32_t descriptor, int32_t milliseconds) {
  return poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, milliseconds) > 0;
}

// The length of the text in the other encoding, or -1.
int64_t swc_convert_text(const char *from, const char *to, char *bytes, size_t count, char *out, size_t room) {
  iconv_t converter = iconv_open(to, from);
  if (converter == (iconv_t)-1) return -1;
  char *end = out;
  bool ok = iconv(converter, &bytes, &count, &end, &room) != (size_t)-1 && iconv(converter, NULL, NULL, &end, &room) != (size_t)-1;
  iconv_close(converter);
  return ok ? end - out : -1;
}

// MARK: Child processes

// Gives the child the three descriptors as its standard streams. Returns an error number.
int32_t swc_spawn(pid_t *child, char **arguments, char **environment, const char *folder, const int32_t *descriptors) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addchdir_np(&actions, folder);
  int copies[3]; // so that placing one stream does not replace the source of another
  for (int i = 0; i < 3; i++) {
    copies[i] = fcntl(descriptors[i], F_DUPFD_CLOEXEC, 3);
    if (copies[i] >= 0) posix_spawn_file_actions_adddup2(&actions, copies[i], i);
  }
  int error = posix_spawn(child, arguments[0], &actions, NULL, arguments, environment);
  for (int i = 0; i < 3; i++) {
    if (copies[i] >= 0) close(copies[i]);
  }
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

bool swc_child_ended(pid_t child, bool waits, int32_t *status) {
  siginfo_t info = {0};
  if (waitid(P_PID, child, &info, WEXITED | WNOWAIT | (waits ? 0 : WNOHANG)) != 0) return errno == ECHILD;
  *status = info.si_code == CLD_EXITED ? info.si_status : -info.si_status;
  return info.si_pid != 0;
}
