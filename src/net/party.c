#include "net/party.h"

#include "play/entropy.h"
#include "store/places.h"

#include <ctype.h>
#include <fcntl.h>
#include <pwd.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Without 0, 1, I and O, which are mistaken for each other. */
static const char code_letters[] = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

static const Field owner_schema[] = {
    {AT(SeatOwner, name), TEXT}, {AT(SeatOwner, key), BITS}, END_OF_FIELDS};

static const Field party_schema[] = {
    {AT(Party, run), BITS},
    {AT(Party, code), TEXT, REQUIRED},
    {ARRAY(Party, owners), RECORD(owner_schema), REQUIRED},
    END_OF_FIELDS,
};

static const DocumentType party_type = {"wavekeep-party", 1, party_schema, NULL};

Party party_new(void) {
    Party party = {0};
    for (int32_t i = 0; i < CODE_SIZE - 1; i++)
        party.code[i] = code_letters[entropy_bits() % strlen(code_letters)];
    return party;
}

static Path party_file(const Account *account) { return account_file(account, "party.json"); }

bool party_save(const Party *party, const Account *account, Failure *failure) {
    return !account_is_saved(account) ||
           document_save(&party_type, account->content, party_file(account).text, party, failure);
}

bool party_load(Party *party, const Account *account, uint64_t run) {
    Party saved;
    Failure failure;
    const LoadResult result =
        document_load(&party_type, account->content, party_file(account).text, &saved, &failure);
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

/* Empty when there is nowhere to save. No profile can have a dot in its name. */
static Path key_folder(const Account *account) {
    Path folder = {""};
    Failure failure;
    if (account_is_saved(account))
        return account_file(account, "seat.keys");
    return places_profile_folder(&folder, "seat", &failure) ? path_of("%s.keys", folder.text)
                                                            : folder;
}

static Path key_file(const Path *folder, const char *code) {
    return folder->text[0] ? path_of("%s/%s", folder->text, code) : *folder;
}

/* With no file to keep it in, the key lasts as long as the process. */
uint64_t party_key(const Account *account, const char *code) {
    const Path folder = key_folder(account);
    uint64_t key = entropy_bits();
    Failure failure;
    Text digits = TEXT_OF(sizeof(Figure));
    if (!folder.text[0] || !files_make_folders(folder.text, &failure))
        return key;
    const int file =
        open(key_file(&folder, code).text, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0)
        return key;
    flock(file, LOCK_EX);
    if (pread(file, digits.data, digits.size - 1, 0) <= 0 || !parse_seed(digits.data, &key)) {
        text_add(&digits, "%llu", (unsigned long long)key);
        if (ftruncate(file, 0) == 0)
            files_write_all(file, digits.data, digits.length);
    }
    close(file);
    return key;
}

bool party_has_key(const Account *account, const char *code) {
    const Path folder = key_folder(account);
    return files_exist(key_file(&folder, code).text);
}

void party_forget_key(const Account *account, const char *code) {
    const Path folder = key_folder(account);
    unlink(key_file(&folder, code).text);
}

void party_own_name(const Account *account, char name[PLAYER_NAME_SIZE]) {
    const bool named = account->name && strcmp(account->name, "default") != 0;
    const struct passwd *user = named ? NULL : getpwuid(getuid());
    text_copy(name, PLAYER_NAME_SIZE, named ? account->name : user ? user->pw_name : "");
}
