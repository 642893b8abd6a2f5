shipped =
    .caverns = Ejderha Mağaraları
    .cellar = Şarap Mahzeni
    .labyrinth = Minotor’un Labirenti
    .rings = Cimrinin Halkaları
    .throne = Sütunlu Taht Odası
generated = { $mood ->
        [sunken] Batık
        [whispering] Fısıldayan
        [forgotten] Unutulmuş
        [gilded] Yaldızlı
        [dripping] Rutubetli
        [hollow] Issız
        [ashen] Kül Rengi
       *[crooked] Eğri Büğrü
    } { $place ->
        [crypt] Mezar Odası
        [vaults] Kemerler
        [cellars] Mahzenler
        [halls] Salonlar
        [warrens] Dehlizler
        [catacombs] Yeraltı Mezarları
        [pits] Çukurlar
       *[barrow] Kurgan
    }
nameless = İsimsiz zindan
fresh =
    .small = Küçük, yeni bir zindan
    .medium = Orta boy, yeni bir zindan
    .large = Büyük, yeni bir zindan

fault =
    .tooManyBytes = Dosya { $kibibytes } KiB sınırını aşıyor.
    .notText = Dosya düz metin değil. UTF-8 olarak kaydet.
    .winMissing = Dosyada win satırı yok: “win 2” gibi bir satır ekle.
    .winEmpty = Satır { FIXED($line) }: win değeri boş.
    .winNotWhole = Satır { FIXED($line) }: win bir tam sayı değil.
    .headerRepeated = Satır { FIXED($line) }: ikinci bir “{ $header }” satırı var.
    .noRows = Haritada hiç kare satırı yok.
    .tooWide = Satır { FIXED($line) }: satır { $limit } kareden geniş.
    .tooTall = Satır { FIXED($line) }: harita { $limit } satırdan uzun.
    .noExit = Haritada çıkış (E) yok.
    .tooLittleGold = Satır { FIXED($line) }: haritada win için yeterli altın yok, yalnızca { FIXED($gold) } tane var.
    .noFloorByExit = Hiçbir çıkışın yanında başlanacak zemin yok.
    .noWinnableRegion = Hem çıkışı hem yeterli altını olan bölge yok: win değeri { FIXED($win) }, ama duvarlar yüzünden bir çıkıştan en çok { FIXED($most) } altına ulaşılıyor.
unknownSymbols = Bilinmeyen simgeler zemin sayılır: { $more ->
        [0] { $symbols }.
       *[other] { $symbols } ve { FIXED($more) } tane daha.
    }
upload =
    .unplayable = Bu harita oynanamadığı için akın açılmadı. { $cause }
    .unreachable = Dosyayı Discord’dan alamadım. Yeniden eklemeyi dene.
    .tooSlow = Dosyanın gelmesi çok uzun sürdü. Yeniden eklemeyi dene.
    .loaded = Haritan yüklendi, akın derecesiz.
