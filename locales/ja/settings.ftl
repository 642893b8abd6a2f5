description = このサーバーのゲーム、チャンネル、ボード、持ち時間の設定

title = ⚙️ 設定
topic =
    .games = ゲーム
    .channels = チャンネル
    .boards = ボード
    .turns = 手番
    .language = 言語
about =
    .games = 進行中のゲームは最後まで遊べます。
    .channels = 未選択ならすべてのチャンネルで遊べます。非公開の宝探しはどこでも遊べますが、シェアは許可されたチャンネルだけです。進行中のゲームは最後まで遊べます。
    .boards = 非公開の宝探しは、結果をシェアするまで本人にしか見えません。進行中の宝探しは開始時の設定のままです。
    .turns = 持ち時間は、手番の人を待つ長さです。メンションで、みんなが待っていることを知らせます。
    .language = ボード、メンション、お知らせの言語です。本人だけに見える返信は、各プレイヤーの言語になります。
invitation = 変更はすぐ保存されます。
saved =
    .games = ゲーム設定を保存しました。
    .channels = チャンネルを保存しました。
    .timeout = 持ち時間を保存しました。
    .pictures = 表示形式を保存しました。
    .solo = 公開範囲を保存しました。
    .pings = メンション設定を保存しました。
    .language = 言語を保存しました。
    .watching = 観戦ページを保存しました。

allGamesOn = **遊べるゲーム**：すべて
gamesOn = **遊べるゲーム**：{ $games }
noGamesOn = **遊べるゲーム**：なし
gamesMenu = 遊べるゲーム

allChannels = **チャンネル**：すべて
someChannels = **チャンネル**：{ $more ->
        [0] { $channels }
       *[other] { $channels } ほか{ $more }件
    }（スレッドを含む）
channelsGone = ⚠️ **チャンネル**：許可したチャンネルがすべて削除され、公開ゲームを始められません。選び直すか、すべて許可してください。
channelsMenu = ゲームを許可するチャンネル
allowAllButton = 全チャンネルを許可

timeout = **持ち時間**：{ $wait }
timeoutMenu = 持ち時間
timeoutChoice = 持ち時間：{ $wait }

pictures =
    .isOn = **ボード**：画像
    .isOff = **ボード**：テキスト
    .menu = ボードの表示形式
    .on = 画像で表示
    .off = テキストで表示
solo =
    .isOn = **ソロの宝探し**：非公開
    .isOff = **ソロの宝探し**：チャンネルに公開
    .menu = ソロの宝探しの公開範囲
    .on = ソロの宝探しは非公開
    .off = ソロの宝探しをチャンネルに公開
watching =
    .isOn = **観戦リンク：**許可
    .isOff = **観戦リンク：**オフ
    .menu = Discordの外でゲームを見せるリンク
    .on = 観戦リンクでゲームと名前を表示
    .off = 観戦リンクを使わない
pings =
    .isOn = **手番のメンション**：オン
    .isOff = **手番のメンション**：オフ
    .menu = 手番のメンション
    .on = 手番のメンション：オン
    .off = 手番のメンション：オフ

endButton = ゲーム終了
resetButton = 成績リセット

endTitle = 🛑 ゲーム終了
running = { $channel } で{ $games }件のゲームが進行中です。ここで終了したゲームはだれの成績にもなりません。
ownedGame = { $game }：{ $who }
endMenu = 終了するゲーム
elsewhereHeading = **ほかの場所のゲーム**
noneElsewhere = ほかのチャンネルやスレッドに進行中のゲームはありません。
place = **{ $number }** · { $channel }：{ $games }件
placeChoice = { $number } · { $names }
elsewhereMenu = ほかのチャンネルやスレッドを見る
moreButton = さらに表示
endAllButton = すべて終了
endChosenButton = { $games }件を終了
backButton = 戻る
endQuestion = { $games ->
        [1] このゲームを終了しますか？
       *[other] この{ $games }件のゲームを終了しますか？
    }
endMore = …ほか{ $games }件
endWarning = { $channel } でのプレイは再開できず、だれの成績にもなりません。
ended = { $games ->
        [0] 指定のゲームはすべて終了しています。
       *[other] { $games }件のゲームを終了しました。
    }

resetTitle = ランキングをリセットしますか？
resetText = このサーバーの結果、ランキング、レーティングをすべて完全に削除します。予想回数、連続記録、バッジ、歴代チャンピオンは残ります。
cancelButton = キャンセル
wasReset = ランキングをリセットしました。

lacks =
    .ViewChannel = ここでは**チャンネルを見る**の権限がないため、ボードの自動移動や自動投稿ができません。
    .SendMessages = ここでは**メッセージを送信**の権限がないため、ボードの自動移動や自動投稿ができません。
    .SendMessagesInThreads = **スレッドでメッセージを送信**の権限がないため、スレッドではボードの自動移動ができません。
    .EmbedLinks = ここでは**埋め込みリンク**の権限がないため、ボードは文字だけになります。
    .AttachFiles = ここでは**ファイルを添付**の権限がないため、ボードに画像が付きません。
    .CreateEvents = **イベントを作成**の権限がないため、予約した大会はイベント一覧に載りません。
