/* Who may come in, and into which seat. The join code opens a game; a seat opens only to the key
 * that its guest first came with. Both ends keep theirs in the profile, so either may be killed. */
#ifndef WAVEKEEP_NET_PARTY_H
#define WAVEKEEP_NET_PARTY_H

#include "net/message.h"
#include "play/account.h"

typedef struct {
    char name[PLAYER_NAME_SIZE];
    uint64_t key;
} SeatOwner;

/* The host's side, saved beside its suspended run. */
typedef struct {
    uint64_t run;
    char code[CODE_SIZE];
    int32_t port; /* where its guests will be calling */
    SeatOwner owners[MAX_SEATS];
} Party;

/* Nobody yet, a new code and the default port. */
Party party_new(void);

Path party_file(const Account *account);
bool party_save(const Party *party, const Account *account, Failure *failure);

/* False, with nothing changed, unless the saved party is that of this run. */
bool party_load(Party *party, const Account *account, uint64_t run, Text *notice);

/* Letter case, spaces and dashes do not matter. */
bool party_read_code(const char *typed, char code[CODE_SIZE], Failure *failure);

/* A guest's key for the game with this code; 0 if there is none. Without a profile none is kept. */
uint64_t party_find_key(const Account *account, const char *code);
bool party_keep_key(const Account *account, const char *code, uint64_t key, Failure *failure);
void party_forget_key(const Account *account, const char *code);

/* The profile's name, or else the user's. */
void party_own_name(const Account *account, char name[PLAYER_NAME_SIZE]);

#endif
