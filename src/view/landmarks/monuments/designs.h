// Meshes of monuments, each at the size of its MonumentDesign, with its floor at height 0 and its
// front to the north.
#pragma once

#include "view/props/props.h"
#include "view/scenery/modeller.h"

typedef struct {
    const Modeller *modeller;
    double foot; // metres, below 0: how far down its walls go
    uint64_t appearance;
    Prop **statues; // a list to add to, in the same space
} MonumentJob;

void cathedral_build(const MonumentJob *job);
void onion_spire_build(const MonumentJob *job);
void iron_tower_build(const MonumentJob *job);
void triumphal_arch_build(const MonumentJob *job);
void pyramid_build(const MonumentJob *job);
void cowboy_build(const MonumentJob *job);
void giant_robot_build(const MonumentJob *job);
void giant_bunny_build(const MonumentJob *job);
void ski_jump_build(const MonumentJob *job);
void rock_arch_build(const MonumentJob *job);
void billboard_build(const MonumentJob *job);
void hoodoos_build(const MonumentJob *job);
void water_tank_build(const MonumentJob *job);
void radio_dish_build(const MonumentJob *job);
void filling_station_build(const MonumentJob *job);

void statue_add_golden_bunny(const MonumentJob *job, vec3s foot, double scale);
