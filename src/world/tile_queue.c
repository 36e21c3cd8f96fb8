#include "world/tile_queue.h"

#include <glib.h>

#include "core/list.h"

struct TileQueue {
    WorldSource *source;
    GThread *thread; // started by the first request

    GMutex lock; // guards the rest
    GCond changed;
    Vec2i *waiting;  // a list
    Tile **finished; // a list
    Vec2i current;   // what the thread is filling, if it is `busy`
    bool busy, closing;
};

static void *fill_tiles(void *data)
{
    TileQueue *queue = data;
    g_mutex_lock(&queue->lock);
    while (!queue->closing) {
        if (arrlen(queue->waiting) == 0) {
            g_cond_wait(&queue->changed, &queue->lock);
            continue;
        }
        Vec2i coords = queue->current = queue->waiting[0];
        arrdel(queue->waiting, 0);
        queue->busy = true;
        g_mutex_unlock(&queue->lock);
        Tile *tile = tile_new(queue->source, coords);
        g_mutex_lock(&queue->lock);
        arrput(queue->finished, tile);
        queue->busy = false;
        g_cond_broadcast(&queue->changed);
    }
    g_mutex_unlock(&queue->lock);
    return NULL;
}

TileQueue *tile_queue_new(WorldSource *source)
{
    TileQueue *queue = g_new0(TileQueue, 1);
    queue->source = source;
    g_mutex_init(&queue->lock);
    g_cond_init(&queue->changed);
    return queue;
}

void tile_queue_free(TileQueue *queue)
{
    g_mutex_lock(&queue->lock);
    queue->closing = true;
    g_cond_broadcast(&queue->changed);
    g_mutex_unlock(&queue->lock);
    if (queue->thread)
        g_thread_join(queue->thread);
    list_each (tile, queue->finished)
        tile_delete(*tile);
    arrfree(queue->finished);
    arrfree(queue->waiting);
    g_cond_clear(&queue->changed);
    g_mutex_clear(&queue->lock);
    g_free(queue);
}

// An index, or -1.
static ptrdiff_t find_coords(const Vec2i *list, Vec2i coords)
{
    list_each (listed, list)
        if (vec2i_equal(*listed, coords))
            return listed - list;
    return -1;
}

static ptrdiff_t find_finished(const TileQueue *queue, Vec2i coords)
{
    list_each (tile, queue->finished)
        if (vec2i_equal((*tile)->coords, coords))
            return tile - queue->finished;
    return -1;
}

static bool is_being_filled(const TileQueue *queue, Vec2i coords)
{
    return queue->busy && vec2i_equal(queue->current, coords);
}

void tile_queue_request(TileQueue *queue, const Vec2i *wanted)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&queue->lock);
    for (ptrdiff_t i = arrlen(queue->finished) - 1; i >= 0; i--) {
        if (find_coords(wanted, queue->finished[i]->coords) < 0) {
            tile_delete(queue->finished[i]);
            arrdelswap(queue->finished, i);
        }
    }
    list_clear(queue->waiting);
    list_each (coords, wanted)
        if (!is_being_filled(queue, *coords) && find_finished(queue, *coords) < 0)
            arrput(queue->waiting, *coords);
    if (queue->waiting && !queue->thread)
        queue->thread = g_thread_new("tiles", fill_tiles, queue);
    g_cond_broadcast(&queue->changed);
}

bool tile_queue_has(TileQueue *queue, Vec2i coords)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&queue->lock);
    return find_finished(queue, coords) >= 0;
}

Tile *tile_queue_take(TileQueue *queue, Vec2i coords)
{
    g_mutex_lock(&queue->lock);
    while (is_being_filled(queue, coords))
        g_cond_wait(&queue->changed, &queue->lock);
    ptrdiff_t finished = find_finished(queue, coords);
    ptrdiff_t waiting = find_coords(queue->waiting, coords);
    Tile *tile = finished >= 0 ? queue->finished[finished] : NULL;
    if (finished >= 0)
        arrdelswap(queue->finished, finished);
    if (waiting >= 0)
        arrdel(queue->waiting, waiting);
    g_mutex_unlock(&queue->lock);
    return tile ? tile : tile_new(queue->source, coords);
}
