#include "core/min_heap.h"

#include "core/random.h"
#include "testing.h"

TEST(entries_leave_by_cost_and_then_by_item)
{
    const int count = 500;
    Random random = {1};
    HeapEntry *heap = NULL;
    for (int i = 0; i < count; i++)
        heap_push(&heap, (HeapEntry){random_int(&random, 0, 20), i * 7 % count});
    HeapEntry last = heap_pop(heap);
    for (int i = 1; i < count; i++) {
        HeapEntry next = heap_pop(heap);
        assert_true(next.cost > last.cost || (next.cost == last.cost && next.item > last.item));
        last = next;
    }
    assert_int_equal(arrlen(heap), 0);
    arrfree(heap);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(entries_leave_by_cost_and_then_by_item)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
