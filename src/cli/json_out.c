/* A reply is thousands of tiny allocations and writes, which together cost more than Jansson's own
 * work. So its nodes come from one block that is reused whole, and its text is sent in chunks. */
#include "cli/json_out.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SCRATCH_SIZE = 256 * 1024, CHUNK_SIZE = 8 * 1024 };

static alignas(max_align_t) char scratch[SCRATCH_SIZE];
static size_t scratch_used;

static void *scratch_take(size_t size) {
    const size_t rounded = (size + alignof(max_align_t)) & ~(alignof(max_align_t) - 1);
    if (rounded > SCRATCH_SIZE - scratch_used) {
        scratch_used = SCRATCH_SIZE;
        return malloc(size);
    }
    scratch_used += rounded;
    return scratch + scratch_used - rounded;
}

static void scratch_release(void *block) {
    if ((uintptr_t)block - (uintptr_t)scratch >= SCRATCH_SIZE)
        free(block);
}

void json_out_begin(void) {
    scratch_used = 0;
    json_set_alloc_funcs(scratch_take, scratch_release);
}

typedef struct {
    size_t length;
    char bytes[CHUNK_SIZE];
} Chunk;

static __attribute__((noinline)) int add_long_piece(const char *piece, size_t size, Chunk *chunk) {
    if (size > CHUNK_SIZE - chunk->length) {
        fwrite(chunk->bytes, 1, chunk->length, stdout);
        fwrite(piece, 1, size, stdout);
        chunk->length = 0;
    } else {
        chunk->length += size;
        memcpy(chunk->bytes + chunk->length - size, piece, size);
    }
    return 0;
}

/* Most pieces are one mark of punctuation. */
static int add_piece(const char *piece, size_t size, void *context) {
    Chunk *chunk = context;
    if (size != 1 || chunk->length == CHUNK_SIZE)
        return add_long_piece(piece, size, chunk);
    chunk->bytes[chunk->length++] = *piece;
    return 0;
}

void json_out_print(json_t *json) {
    Chunk chunk;
    chunk.length = 0;
    json_dump_callback(json, add_piece, &chunk, JSON_COMPACT);
    add_piece("\n", 1, &chunk);
    fwrite(chunk.bytes, 1, chunk.length, stdout);
    if (scratch_used == SCRATCH_SIZE) /* the rest came from malloc() */
        json_decref(json);
    json_set_alloc_funcs(malloc, free);
}
