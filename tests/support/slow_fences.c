// Preloaded, this holds up llvmpipe's threads while they signal a fence, and reports each fence that is freed meanwhile.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

int pthread_cond_broadcast(pthread_cond_t *condition) {
    char thread[17] = "";
    prctl(PR_GET_NAME, thread);
    if (strncmp(thread, "llvmpipe-", 9) == 0) usleep(1000);
    return ((int (*)(pthread_cond_t *))dlsym(RTLD_NEXT, "pthread_cond_broadcast"))(condition);
}

int pthread_mutex_destroy(pthread_mutex_t *mutex) {
    int result = ((int (*)(pthread_mutex_t *))dlsym(RTLD_NEXT, "pthread_mutex_destroy"))(mutex);
    if (result == EBUSY) fputs("A lock was freed while it was held.\n", stderr);
    return result;
}
