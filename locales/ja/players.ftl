title = 🛡️ プレイヤー
button = プレイヤー
summary = { $count ->
        [0] 🛡️ プレイ禁止中の人はいません。
       *[other] 🛡️ プレイ禁止中：**{ $count }人**
    }
option = プレイ禁止や成績削除の対象を直接指定する。IDでも指定できます
invitation = プレイ禁止や成績削除の対象を選んでください。
about = どちらのメニューにもいない人は、/settings でIDを指定してください。
memberMenu = サーバーのメンバー
knownMenu = 過去のプレイヤー（脱退者を含む）
moreButton = さらに表示

status =
    .free = プレイできます。
    .barred = ⛔ 無期限でプレイ禁止中です。
    .barredUntil = ⛔ { $time }までプレイ禁止中です。
    .removed = 成績は削除されています。{ $time }まで元に戻せます。
barMenu = { $isBarred ->
        [yes] 禁止を解除・変更
       *[no] プレイを禁止する
    }
choice =
    .barDay = 1日禁止
    .barWeek = 1週間禁止
    .barForGood = 無期限で禁止
    .lift = 禁止を解除
removeButton = 成績を削除
restoreButton = 成績を元に戻す
askRemove = { $player } をこのサーバーの全ランキングから外しますか？{ $days }日以内なら元に戻せますが、過ぎると結果は完全に削除されます。

deed =
    .barDay = { $moderator } が { $player } を1日プレイ禁止に
    .barWeek = { $moderator } が { $player } を1週間プレイ禁止に
    .barForGood = { $moderator } が { $player } を無期限でプレイ禁止に
    .lift = { $moderator } が { $player } のプレイ禁止を解除
    .removeScores = { $moderator } が { $player } の成績を削除
    .restoreScores = { $moderator } が { $player } の成績を復元

notice =
    .forGood = モデレーターにより、このサーバーでのプレイが禁止されています。`/privacy` は使えます。
    .until = モデレーターにより、このサーバーでのプレイが{ $time }まで禁止されています。`/privacy` は使えます。
