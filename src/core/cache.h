// A bounded store of things that can be made again; the least recently used goes first.
#pragma once

typedef struct Cache Cache;

typedef struct {
    int x, z, index;
} CacheKey;

Cache *cache_new(int capacity, void (*free_value)(void *value));
void cache_free(Cache *cache);

// NULL if absent. A value lives at least until `capacity` other keys have been used.
void *cache_find(Cache *cache, CacheKey key);

// Takes over a value whose key is absent, and returns it.
void *cache_add(Cache *cache, CacheKey key, void *value);

// Drops whatever has not been used since the last call.
void cache_sweep(Cache *cache);
