#include "core/cache.h"

#include "testing.h"

static void count_drop(void *counter)
{
    ++*(int *)counter;
}

TEST(a_full_cache_drops_the_least_recently_used)
{
    int drops[3] = {0};
    Cache *cache = cache_new(2, count_drop);
    cache_add(cache, (CacheKey){0}, &drops[0]);
    cache_add(cache, (CacheKey){.x = 1}, &drops[1]);
    assert_ptr_equal(cache_find(cache, (CacheKey){0}), &drops[0]);
    cache_add(cache, (CacheKey){.z = 1}, &drops[2]);
    assert_null(cache_find(cache, (CacheKey){.x = 1}));
    assert_memory_equal(drops, ((int[]){0, 1, 0}), sizeof drops);
    cache_free(cache);
    assert_memory_equal(drops, ((int[]){1, 1, 1}), sizeof drops);
}

TEST(a_sweep_drops_only_what_went_unused_since_the_last)
{
    int drops[2] = {0};
    Cache *cache = cache_new(8, count_drop);
    cache_add(cache, (CacheKey){0}, &drops[0]);
    cache_add(cache, (CacheKey){.index = 1}, &drops[1]);
    cache_sweep(cache);
    assert_non_null(cache_find(cache, (CacheKey){0}));
    cache_sweep(cache);
    assert_memory_equal(drops, ((int[]){0, 1}), sizeof drops);
    cache_free(cache);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_cache_drops_the_least_recently_used),
        cmocka_unit_test(a_sweep_drops_only_what_went_unused_since_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
