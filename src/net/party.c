#include "net/party.h"

#include "net/address.h"
#include "play/entropy.h"

#include <ctype.h>
#include <inttypes.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Without 0, 1, I and O, which are mistaken for each other. */
static const char code_letters[] = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

static const Field owner_schema[] = {
    {AT(SeatOwner, name), ANY_TEXT}, {AT(SeatOwner, key), BITS}, END_OF_FIELDS};

static const Field party_schema[] = {
    {AT(Party, run), BITS},
    {AT(Party, code), TEXT, REQUIRED},
    {AT(Party, port), INT(1, HIGHEST_PORT), OR_ELSE(DEFAULT_PORT)},
    {ARRAY(Party, owners), RECORD(owner_schema), REQUIRED},
    END_OF_FIELDS,
};

static const DocumentType party_type = {
    .format = "wavekeep-party", .version = 1, .schema = party_schema};

Party party_new(void) {
    Party party = {.port = DEFAULT_PORT};
    for (int32_t i = 0; i < CODE_SIZE - 1; i++)
        party.code[i] = code_letters[entropy_bits() % strlen(code_letters)];
    return party;
}

Path party_file(const Account *account) { return account_file(account, "party.json"); }

bool party_save(const Party *party, const Account *account, Failure *failure) {
    return document_keep(&party_type, account->content, party_file(account).text, party,
                         WRITE_TO_DISK, failure);
}

bool party_load(Party *party, const Account *account, uint64_t run, Text *notice) {
    Party saved;
    Failure failure;
    const LoadResult result = document_recover(&party_type, account->content,
                                               party_file(account).text, &saved, &failure, notice);
    if (result != LOAD_DONE || saved.run != run)
        return false;
    *party = saved;
    return true;
}

bool party_read_code(const char *typed, char code[CODE_SIZE], Failure *failure) {
    Text letters = TEXT_OF(CODE_SIZE + 1);
    for (const char *at = typed; *at; at++)
        if (*at != ' ' && *at != '-')
            text_add(&letters, "%c", toupper((unsigned char)*at));
    if (letters.length != CODE_SIZE - 1 || strspn(letters.data, code_letters) != letters.length)
        return fail(failure,
                    "'%.20s' is the wrong join code: one has %d letters and digits, and never 0, "
                    "1, I or O. Ask the host for it",
                    typed, CODE_SIZE - 1);
    memcpy(code, letters.data, CODE_SIZE);
    return true;
}

static Path key_file(const Account *account, const char *code) {
    return path_of("%s/%s", account_file(account, "seat.keys").text, code);
}

uint64_t party_find_key(const Account *account, const char *code) {
    Failure failure;
    uint64_t key = 0;
    char *digits =
        account_is_saved(account) ? files_read(key_file(account, code).text, &failure) : NULL;
    if (digits)
        key = strtoull(digits, NULL, 10);
    free(digits);
    return key;
}

bool party_keep_key(const Account *account, const char *code, uint64_t key, Failure *failure) {
    Text digits = TEXT_OF(sizeof(Figure));
    text_add(&digits, "%" PRIu64, key);
    const Path path = key_file(account, code);
    return files_make_parent(path.text, failure) &&
           files_replace(path.text, digits.data, WRITE_TO_DISK, failure);
}

void party_forget_key(const Account *account, const char *code) {
    if (account_is_saved(account))
        unlink(key_file(account, code).text);
}

void party_own_name(const Account *account, char name[PLAYER_NAME_SIZE]) {
    const bool named = account->name && strcmp(account->name, "default") != 0;
    const struct passwd *user = named ? NULL : getpwuid(getuid());
    text_copy(name, PLAYER_NAME_SIZE, named ? account->name : user ? user->pw_name : "");
    text_cut(name, NAME_COLUMNS);
}
