#include "core/cache.h"

#include <glib.h>
#include <stdbool.h>

typedef struct {
    CacheKey key;
    void *value;
    GList link;
    bool used;
} Entry;

struct Cache {
    GHashTable *entries;
    GQueue newest_first;
    guint capacity;
    void (*free_value)(void *value);
};

static guint hash_key(gconstpointer pointer)
{
    const CacheKey *key = pointer;
    return ((guint)key->x * 1021 + (guint)key->z) * 1021 + (guint)key->index;
}

static gboolean keys_equal(gconstpointer first, gconstpointer second)
{
    const CacheKey *a = first, *b = second;
    return a->x == b->x && a->z == b->z && a->index == b->index;
}

static Entry *oldest(Cache *cache)
{
    return g_queue_peek_tail(&cache->newest_first);
}

static void drop(Cache *cache, Entry *entry)
{
    g_queue_unlink(&cache->newest_first, &entry->link);
    g_hash_table_remove(cache->entries, &entry->key);
    cache->free_value(entry->value);
    g_free(entry);
}

Cache *cache_new(int capacity, void (*free_value)(void *value))
{
    Cache *cache = g_new0(Cache, 1);
    cache->entries = g_hash_table_new(hash_key, keys_equal);
    cache->capacity = (guint)capacity;
    cache->free_value = free_value;
    return cache;
}

void cache_free(Cache *cache)
{
    while (oldest(cache))
        drop(cache, oldest(cache));
    g_hash_table_destroy(cache->entries);
    g_free(cache);
}

void *cache_find(Cache *cache, CacheKey key)
{
    Entry *entry = g_hash_table_lookup(cache->entries, &key);
    if (!entry)
        return NULL;
    entry->used = true;
    g_queue_unlink(&cache->newest_first, &entry->link);
    g_queue_push_head_link(&cache->newest_first, &entry->link);
    return entry->value;
}

void *cache_add(Cache *cache, CacheKey key, void *value)
{
    if (cache->newest_first.length == cache->capacity)
        drop(cache, oldest(cache));
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){.key = key, .value = value, .link.data = entry, .used = true};
    g_hash_table_insert(cache->entries, &entry->key, entry);
    g_queue_push_head_link(&cache->newest_first, &entry->link);
    return value;
}

void cache_sweep(Cache *cache)
{
    while (oldest(cache) && !oldest(cache)->used)
        drop(cache, oldest(cache));
    for (GList *link = cache->newest_first.head; link; link = link->next)
        ((Entry *)link->data)->used = false;
}
