#include "render/backlog.h"

#define LOT_TRIANGLES 4000
#define PATIENCE 1000000000 // nanoseconds

void backlog_free(Backlog *backlog)
{
    for (int i = 0; i < BACKLOG_LOTS; i++)
        glDeleteSync(backlog->fences[i]);
}

void backlog_add(Backlog *backlog, int triangles)
{
    backlog->triangles += triangles;
    if (backlog->triangles >= LOT_TRIANGLES)
        backlog_hand_over(backlog);
}

void backlog_hand_over(Backlog *backlog)
{
    backlog->triangles = 0;
    if (!backlog->bounded)
        return;
    GLsync *slot = &backlog->fences[backlog->oldest], oldest = *slot;
    *slot = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    backlog->oldest = (backlog->oldest + 1) % BACKLOG_LOTS;
    glFlush();
    if (oldest)
        glClientWaitSync(oldest, 0, PATIENCE);
    glDeleteSync(oldest);
}
