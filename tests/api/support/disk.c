// Preloaded into a server, so that a test can hold up its syncs, fail them, or kill it between two changes to a file.
// The test speaks through files in the folder DISK_CONTROLS.

#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

// Writes are many, so only some of them count as a step.
static const int WRITES_A_STEP = 64;

static int open_control(const char *name, int flags) {
  char path[4096];
  snprintf(path, sizeof path, "%s/%s", getenv("DISK_CONTROLS"), name);
  int file = open(path, flags, 0600);
  return file >= 0 && close(file) == 0;
}

static void step(void) {
  static _Atomic int steps;
  const char *last = getenv("DISK_DIE_AT");
  if (last && ++steps == atoi(last)) kill(getpid(), SIGKILL);
}

int fsync(int file) {
  step();
  while (open_control("hold", O_RDONLY) && open_control("held", O_WRONLY | O_CREAT)) usleep(1000);
  if (!open_control("fail", O_RDONLY)) return syscall(SYS_fsync, file);
  errno = EIO;
  return -1;
}

int fdatasync(int file) { return fsync(file); }

int unlink(const char *path) {
  step();
  return unlinkat(AT_FDCWD, path, 0);
}

ssize_t pwrite64(int file, const void *bytes, size_t length, off64_t offset) {
  static _Atomic int writes;
  if (writes++ % WRITES_A_STEP == 0) step();
  return syscall(SYS_pwrite64, file, bytes, length, offset);
}
