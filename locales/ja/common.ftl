### Japanese. Sentences are polite (です・ます); calls on a board are short and plain. Names take no honorific.
### Words drawn in pictures are Latin, and so is all that stands in a monospaced table or text board.
###
### Chutes and Ladders: すべり台とはしご · Pot O' Gold: 妖精の金貨つぼ · Dungeon of Dooom: 恐怖のダンジョーーン
### gold race: 金貨レース · daily hunt: デイリー宝探し · game night: ゲーム大会 · party: パーティー
### board: ボード · square: マス · piece, token: コマ · spin: 回す, 手 · Short: 小 · Long: 大 · gold: 金貨
### hunt: 宝探し · guess: 予想 · try: 回 · signal: 反応 · range: 範囲 · raid: 冒険 · raider: 冒険者 · bot: ボット
### host: ホスト · leaderboard: ランキング · unranked: ランク対象外 · streak: 連続記録 · podium: 表彰台
### recap: まとめ · ping: メンション · private: 非公開 · role: ロール · permission: 権限
### heat: 組 · queue: 空席待ち · schedule: 予約 · sign up: 参加登録 · bar: プレイ禁止 · remove from a night: 除外

someone = だれか
nameless = 名無し

seconds = { $count }秒
minutes = { $count }分
hours = { $count }時間

gameOver = そのゲームは終了しました。`/help` のボタンで次を始められます。
forcedPrivate = ここでは返信があなたにしか表示されないため、誰も参加できません。**外部のアプリを使用**の権限が必要です。`/gold start`は遊べます。
needsBot = これにはGoldhallのボットがサーバーに必要です。
inviteToChange = このサーバーの設定を変えるには、モデレーターがGoldhallのボットをもう一度招待する必要があります。
lockedThread = このスレッドはロックされているため、投稿できません。ロックを解除してもらうか、別の場所で遊んでください。
gameOff = このサーバーでは「{ $game }」はオフです。モデレーターが `/settings` で変更できます。
tooManyOwn = 進行中のゲームが上限の{ $limit }件です。1つ終えるか、{ $wait }放置してください。
tooManyHere = サーバーの上限{ $limit }件に達しました。待つか、モデレーターに `/settings` で終了してもらってください。
wrongChannel = このサーバーでは { $channels } で遊べます。
channelsGone =
    .member = ゲーム用チャンネルが削除されました。モデレーターに `/settings` での再設定を頼んでください。
    .moderator = ゲーム用チャンネルが削除されました。`/settings` の**チャンネル**で選び直してください。
alreadyOn =
    ここでは「{ $game }」が進行中です：{ $link }
    `{ $command }` でボードを下に呼び出せます。
heldFor = プレイヤーは離席中です。あと{ $wait }だれも戻らなければ、新しく始められます。
freeToStart = プレイヤーがしばらく不在なので、新しく始められます。
notSoFast = 速すぎます！今の操作は無効です。
unknownCommand = そのコマンドはわかりません。`/help` をどうぞ。
unknownControl = そのボタンはもう使えません。遊べるゲームは `/help` へ。
nothingToSee = 表示するものがありません。
moderatorsOnly = `/{ $command }` には**サーバー管理**の権限が必要です。
seeBelow = 完了しました。下をご覧ください。

yes = はい

roundTitle = ラウンド{ $round } · { $game }
heatTitle = ラウンド{ $round } · 第{ $heat }組
paused = ⏸️ **一時停止中**。プレイヤーの操作で再開します。
firstPlace = 👑 **{ $name }** がランキング1位に！
firstPlaceToday = 👑 **{ $name }** が本日の1位に！
personalBest = 🏅 **{ $name }** が自己ベスト更新：{ $best }
boardMoved = ボードは移動しました：{ $link }
justShown = ボードは今呼び出されたばかりです：{ $link }
alreadyPosted = すでに投稿されています：{ $link }
cutShort = 続きの表示には「埋め込みリンク」の権限が必要です。
yourTurn = { $player }、「{ $game }」であなたの番です。
idlePing = ゲーム大会のラウンドが始まっています。今すぐプレイしないとお休みになります。

sorry =
    .storage = すみません、保存できず今の操作は無効です。ゲームは無事なので、少し後でもう一度どうぞ。
    .discord = すみません、Discord がリクエストを受け付けませんでした。しばらくしてからもう一度どうぞ。
    .shutOut = ここには投稿できません。「チャンネルを見る」「メッセージを送信」「埋め込みリンク」の権限が必要です。スレッドは開いておいてください。
    .bug = すみません、エラーが起きました。各ゲームの `show` コマンドでボードを呼び戻せます。

share =
    .elsewhere = 結果のシェアは { $channels } で。そこで `{ $command }` を使ってください。
    .inDoubt = 投稿済みかもしれないため、再投稿しません：{ $link }
