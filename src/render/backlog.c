#include "render/backlog.h"

#define LOT_TRIANGLES 5000
#define PATIENCE 1000000000 // nanoseconds

void backlog_free(Backlog *backlog)
{
    for (int i = 0; i < BACKLOG_LOTS; i++)
        glDeleteSync(backlog->fences[i]);
}

static void hand_over(Backlog *backlog)
{
    backlog->triangles = 0;
    GLsync *slot = &backlog->fences[backlog->oldest], oldest = *slot;
    *slot = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    backlog->oldest = (backlog->oldest + 1) % BACKLOG_LOTS;
    glFlush();
    if (oldest)
        glClientWaitSync(oldest, 0, PATIENCE);
    glDeleteSync(oldest);
}

void backlog_add(Backlog *backlog, int triangles)
{
    if (!backlog->bounded)
        return;
    backlog->triangles += triangles;
    if (backlog->triangles >= LOT_TRIANGLES)
        hand_over(backlog);
}
