#include "core/asset.h"

#include <assert.h>
#include <string.h>

const Asset *asset_find(const char *name)
{
    const Asset *asset = ASSETS;
    while (asset->name && strcmp(asset->name, name) != 0)
        asset++;
    assert(asset->name);
    return asset;
}
