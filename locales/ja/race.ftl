title = 金貨レース
pitch = 最大100人でひとつの金貨つぼを争奪！
inTwoLines =
    自分のボードを開いて金貨の場所を予想しよう。近さは探知機が教えてくれます。
    最初の発見からまもなく終了。予想が少ない人の勝ちで、同数なら早い者勝ち。
button =
    .open = 自分のボードへ
    .back = ボードに戻る
tries = { $tries }回
seconds = { $seconds }秒
time = { FIXED($seconds, digits: 1) }秒
kind = { $difficulty } · 部屋は0〜{ $most } · 各{ tries }

lobby =
    .rules = 金貨つぼはひとつ、制限時間は実時間で**{ $time }**。各自の非公開ボードで探します。順位は予想の少なさ、早さ、近さの順。
    .seats = 参加者（{ $count }/{ $most }人）：
    .hostStarts = 👉 まだの人は**参加**できます。{ $who } が**開始**します。ひとりでもOK。
    .anyoneStarts = 👉 まだの人は**参加**できます。参加者ならだれでも**開始**できます。
    .closed = このレースは開始前に終了しました。

standing =
    .found = 💰 { tries } · { time }
    .hunting = { $heat } { tries }
    .outOfTries = { $heat } 回数切れ
    .noGuess = · 予想なし
    .left = · 退出
news =
    .leader = { $others ->
        [0] 💰 { $who } が**{ tries }**で発見
       *[other] 💰 { $who } が**{ tries }**で首位（ほか{ $others }人発見）
    }
    .warmest = 🌡️ { $who } が一番近い
clock =
    .shared = ⏳ **残り{ seconds }**。ボードを開こう！
    .lastCall = ⏳ **終了間近**：予想がなければあと{ seconds }
    .own = ⏳ 残り**{ seconds }**・あと**{ tries }**
    .ownLastCall = ⏳ **{ seconds }以内に予想**しないと終了！

own =
    .title = 🏁 あなたのボード：選手{ $letter }
    .found = 🎉 **発見！** { tries }、{ time }でした。
    .outOfTries = 💨 **回数切れ**。正解は終了時に発表します。
    .now = 暫定順位：{ $place }
    .waiting = { $hunting }人が捜索中、残り{ seconds }。
    .placed = あなた（選手 `{ $letter }`）は{ $racers }人中**{ $place }位**でした。
triesLeft = ×{ $tries }

placed =
    .found = { tries } · { time }
    .missed = あと{ $away }部屋 · { FIXED($signal, digits: 1) }
verdict =
    .found = { $others ->
        [0] 🏆 { $who } が**{ tries }**・{ time }で勝利！
       *[other] 🏆 { $who } ほか{ $others }人が**{ tries }**で同時優勝！
    }
    .warmest = { $others ->
        [0] 🏆 発見者なし。最も近づいた { $who } の勝利！
       *[other] 🏆 発見者なし。最も近づいた { $who } ほか{ $others }人が同時優勝！
    }
    .stayed = { $others ->
        [0] 🏆 残った中で最も近づいた { $who } の勝利！
       *[other] 🏆 残った中で最も近づいた { $who } ほか{ $others }人が同時優勝！
    }
    .nobody = 💨 **ドロン！金貨は消えてしまった！**
    .abandoned = 🏳️ 全員が退出しました。
    .stopped = 🛑 レースは途中で終了しました。
goldWasAt = 正解は **{ $room }** でした。
key = 棒1本が予想1回。高いほど近い。
practice = ひとりのレースは練習で、ランク対象外です。

alt =
    .track = 氷から金貨つぼへ続くコース上の選手たち。発見：{ $found }。捜索中：{ $hunting }。
    .finish = 金貨は { $room } にありました。上位選手の棒グラフが各予想の近さを示します。発見：{ $racers }人中{ $found }人。

refusal =
    .underWay = レースは進行中です。{ $wait }以内に終わるので、次の回にどうぞ。
    .done = あなたの宝探しは終了し、順位が付きます。ほかの人を待ちましょう。
    .timeUp = 時間切れのため、その予想は無効です。
    .stillHunting = 自分の宝探しが終わるまでお待ちください。
    .didNotRace = このレースには参加していません。次の回にどうぞ。
justOver = レースが今終わったため、予想は無効です。宝探しは `/gold start` でどうぞ。
leaving =
    .askLoss = レースを棄権しますか？負けになり、戻ることはできません。
    .askFree = レースを棄権しますか？成績には影響しませんが、戻れません。
    .done = レースから退出しました。

ranking =
    .rule = 勝利数、次に抜いた人数の順
    .howToJoin = `/gold race` でだれかと最後まで競うと載ります。
    .line = { FIXED($races) }戦**{ FIXED($wins) }勝**、{ FIXED($beaten) }人抜き

help =
    .heading = 金貨レース
    .text = `/gold race` で最大100人のロビーを開きます。実時間で最長3分間、各自の非公開ボードで20回まで予想し、ひとつの金貨つぼを探します。金貨が見つかると、まもなく終了します。予想が少ない人の勝ちで、同数なら早い者勝ち。見つけられなかった人は最高の反応で順位が決まります。レース中の `/gold guess`、`show`、`quit` はレースへの操作になります。
    .button = レースを始める

command =
    .race = チャンネルのみんなと、制限時間内に金貨つぼを探して競争
    .difficulty = 建物の大きさ（標準：ふつう）
