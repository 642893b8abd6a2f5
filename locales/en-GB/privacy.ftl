### /privacy

# At most 100 characters.
description = What is stored about you, and how to export or delete it

title = 🔒 What Goldhall stores
storedName = Your Discord id and display name, in each server where you have played.
storedGames = Your games, nights and moves, and their channel, until { $days ->
        [one] { $days } day
       *[other] { $days } days
    } after they end.
storedResults = Your results, rankings, badges, streak and duels, until you delete them.
storedLimits = Whom you finished ahead of today, to limit points. That goes the next day.
storedRitual = Your reminder, sign-ups and champion's role, and moderators' actions on you for 90 days.
dailyMark = If you delete your data after starting today's daily hunt, a mark without your name or id stops a second attempt. It is gone when the day ends.
limits = It cannot read your messages, and names leave Discord only by a `/watch` link, or to a player's program in a raid. A server's data goes { $days ->
        [one] { $days } day
       *[other] { $days } days
    } after the bot is removed from it, or after its commands were last used there without it.
policy = Privacy policy
backups = { $count ->
        [one] The last { $count } daily backup is kept, and what you delete stays in it until a newer one replaces it.
       *[other] The last { $count } daily backups are kept, and what you delete stays in them until newer ones replace them.
    } Other copies are up to the bot's operator.
# When the bot makes no backups of its own.
backupsByOperator = Deleting does not reach any backup that the bot's operator has made. Their privacy policy says how long those last.
otherHosts = This bot runs on several machines, and these buttons reach only the one that holds this server. Use /privacy wherever else you have played, or ask its operator.

# With deleteButton it must fit one line on a phone: at most 22 characters together.
exportButton = Export
exported = Here is what I store about you.
exportedCompressed = Here is what I store about you. It is large, so it is compressed: unpack it to read it.
exportUnderWay = Your export is on its way already.
exportTooLarge = Your data is more than Discord lets me send here, even compressed. Ask the bot's operator for a copy.
cannotAttach = I lack the **Attach Files** permission here. Use `/privacy` in a direct message with me instead.

deleteButton = Delete my data
confirmTitle = Delete everything about you?
confirmText = You leave every running game, and the board of one that you play alone is taken down if I can still reach it. Your results, rankings, badges, streaks, duels, reminders and champion's role go, in all servers, and challenges are on again. In other people's stored games you become “Someone”. This cannot be undone.
staysTitle = What stays
staysMessages = Messages that are already in Discord, such as old boards, leaderboards and recaps, can still show your name. A moderator can delete them.
staysBar = Any bar from a server's games, as a keyed hash in place of your ID.
staysRecord = A record of this deletion, without your name or id, so that restoring a backup does not bring you back.
cancelButton = Cancel
deletedTitle = Your data is deleted
deleted = You are gone from { $games ->
        [one] { FIXED($games) } game
       *[other] { FIXED($games) } games
    }, and { $results ->
        [one] { FIXED($results) } result
       *[other] { FIXED($results) } results
    } went with you. Other messages already sent stay in Discord until someone deletes them.
