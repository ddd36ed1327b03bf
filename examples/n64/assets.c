#include "assets.h"

#include <libdragon.h>

const char* required(const char* path) {
    FILE* file = fopen(path, "rb");
    assertf(file != NULL, "This ROM has no file %s.\nRun 'make clean', and then 'make'.", path);
    fclose(file);
    return path;
}

T3DObject* required_object(const T3DModel* model, const char* name) {
    T3DObject* object = t3d_model_get_object(model, name);
    assertf(object != NULL, "A model has no object called %s.", name);
    return object;
}

rspq_block_t* record(const T3DObject* object) {
    rspq_block_begin();
    t3d_model_draw_object(object, NULL);
    return rspq_block_end();
}
