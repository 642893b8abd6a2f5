title = デイリー宝探し
datedTitle = 🌅 デイリー宝探し { DATE($date) }
pitch = 1日1回の宝探し。連続記録に挑戦！
howToJoin = `/gold daily` で今日の宝探しを終えると載ります。
days = { FIXED($days) }日
streak = 連続記録：**{ days }**
tooLate = ⏰ その日の順位は確定済みのため、反映されません。
notFound = 見つからず
next = 次の宝探しは約{ $wait }後、{ $time }からです。
playedToday = 今日の宝探しはプレイ済みです。次は{ $time }からです。
old = 🌙 これは{ $daysOld ->
        [1] **昨日**
       *[other] **{ $daysOld }日前**
    }の宝探しです。今日の分はこのあとで。
todayWaits = 今日の宝探しが待っています。
ask =
    .quitTitle = デイリー宝探しをあきらめますか？
    .skipTitle = 今日の宝探しへスキップしますか？
    .cost = { DATE($date) }の宝探しは二度と遊べなくなります。{ $days ->
        [0] あと{ $tries }回予想できます。
       *[other] **{ days }**の連続記録も途切れます。
    }
score =
    .found = **{ $used }/{ $tries }**
    .missed = **X/{ $tries }**
button =
    .share = シェア
    .standings = 順位
    .play = 今日の分へ
    .skip = スキップ
career =
    .none = 連続記録：{ days }
    .soFar = 連続記録：{ days }（最長{ FIXED($longest) }日）
