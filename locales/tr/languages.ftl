ownName = Türkçe
chosen = **Dil:** { $name }
followed = **Dil:** Discord’daki gibi
menu = Ortak tahtaların dili
follow = Discord’un sunucu ayarlarındaki gibi
