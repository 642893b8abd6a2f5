ownName = 日本語
chosen = **言語**：{ $name }
followed = **言語**：Discordに合わせる
menu = 共有ボードの言語
follow = Discordのサーバー設定に合わせる
