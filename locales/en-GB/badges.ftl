### Badges, in `/profile` and on finished boards.

button = My badges
count = Badges: { $earned } of { $all }
progress = { $done }/{ $goal }
# $badge is one of the texts below.
newOne = New badge for { $name }: { $badge }
# $list is names, each with the emoji of their badges.
newSeveral = New badges: { $list }
# What each badge is for. Keep each to a line on a phone.
text =
    .firstWin = Win a game
    .firstDaily = Win a daily hunt
    .beatPerson = Win against another person
    .regular = Finish 25 games
    .winner = Win 50 games
    .veteran = Finish 250 games
    .beatCrowd = Win against 10 people at once
    .weekStreak = A daily streak of 7
    .monthStreak = A daily streak of 30
    .hundredDailies = Win 100 daily hunts
    .prospector = Win 10 hunts
    .par = Make par in a classic hunt
    .underPar = Beat par in a classic hunt
    .bullseye = A classic hunt in 4 tries
    .teamHunt = Win a team hunt together
    .raceWin = Win a gold race
    .racer = Finish 10 gold races
    .duelWin = Win a gold duel
    .duellist = Finish 10 gold duels
    .chutesWin = Win at Chutes and Ladders
    .climber = Climb 50 ladders
    .slider = Slide down 50 chutes
    .comeback = Win from under 5%, taking turns
    .stubborn = Win despite 3 chutes
    .raidWin = Win a dungeon raid
    .teamEscape = Escape in a team raid
    .neverCaught = Escape a woken monster, never caught
    .quickEscape = Win a medium raid race in a minute
    .raider = Finish 25 dungeon raids
    .firstNight = Play a game night
    .podium = Reach 3 nights’ podiums
    .nightWin = Win a game night
    .tenNights = Play 10 game nights
