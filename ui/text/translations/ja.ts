<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>hit</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <translation>%1 の %2</translation>
    </message>
    <message>
        <source>This rule judges boxes only.</source>
        <translation>このルールで判定できるのはボックスだけです。</translation>
    </message>
    <message>
        <source>These boxes can be judged on x and y alone.</source>
        <translation>これらのボックスは x と y だけでなら判定できます。</translation>
    </message>
    <message>
        <source>Log every digit with ToString(&quot;G9&quot;).</source>
        <translation>ToString(&quot;G9&quot;) で全桁をログに出してください。</translation>
    </message>
    <message>
        <source>Log every digit: 9 for a float, 17 for a double.</source>
        <translation>全桁をログに出してください (float は 9 桁、double は 17 桁)。</translation>
    </message>
    <message>
        <source>Sorting the ends gives the same region a positive size.</source>
        <translation>両端を並べ替えると、同じ領域のままサイズが正になります。</translation>
    </message>
    <message>
        <source>This engine compares the ends unsorted, which is rarely meant.</source>
        <translation>このエンジンは両端を並べ替えずに比較するため、たいてい意図しない結果になります。</translation>
    </message>
    <message>
        <source>This engine sorts the ends; most do not.</source>
        <translation>このエンジンは両端を並べ替えますが、多くのエンジンは並べ替えません。</translation>
    </message>
    <message>
        <source>In this engine such a box never hits.</source>
        <translation>このエンジンでは、このようなボックスはヒットしません。</translation>
    </message>
    <message>
        <source>Negative size: %1. %2</source>
        <translation>負のサイズ: %1。%2</translation>
    </message>
    <message>
        <source>Use exact</source>
        <translation>厳密に計算</translation>
    </message>
    <message>
        <source>Test x and y</source>
        <translation>x と y で判定</translation>
    </message>
    <message>
        <source>Test as boxes</source>
        <translation>ボックスで判定</translation>
    </message>
    <message>
        <source>Sort the ends</source>
        <translation>両端を整列</translation>
    </message>
    <message>
        <source>Switch touching</source>
        <translation>接触を切替</translation>
    </message>
    <message>
        <source>Compare engines</source>
        <translation>エンジン比較</translation>
    </message>
    <message>
        <source>This rule takes whole numbers only. The exact rule takes fractions too.</source>
        <translation>このルールは整数しか扱えません。exact ルールなら小数も扱えます。</translation>
    </message>
    <message>
        <source>This engine cuts off the fraction of %1.</source>
        <translation>このエンジンは %1 の小数部を切り捨てます。</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>AND</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
    <message>
        <source>each line needs the 4 or 6 numbers of one box</source>
        <translation>各行にボックス 1 つ分の数値 (4 個か 6 個) が必要です</translation>
    </message>
    <message>
        <source>found no box in “%1”. Give x,y,z,w,h,d, or min=… max=…, or a box as an engine prints it</source>
        <translation>「%1」にボックスが見つかりません。x,y,z,w,h,d か min=… max=…、またはエンジンが出力する形式で指定してください</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 KiB</source>
        <translation>テキストが上限の %1 KiB を超えています</translation>
    </message>
    <message>
        <source>the text is empty</source>
        <translation>テキストが空です</translation>
    </message>
    <message>
        <source>the two boxes imply different rules, %1 and %2</source>
        <translation>2 つのボックスが別々のルール (%1 と %2) を示しています</translation>
    </message>
    <message>
        <source>“%1” needs one number for each axis</source>
        <translation>「%1」には軸ごとに 1 つの数値が必要です</translation>
    </message>
    <message>
        <source>“%1” stands between the position and the size, so they may not be one box</source>
        <translation>位置とサイズの間に「%1」があるため、1 つのボックスではない可能性があります</translation>
    </message>
    <message>
        <source>“%1” is only part of a box: each of its two or three axes needs two numbers</source>
        <translation>「%1」はボックスの一部だけです。2 つまたは 3 つの軸それぞれに数値が 2 つ必要です</translation>
    </message>
    <message>
        <source>“%1” is no known form. Give a corner and a size, a min and a max, or a center with a size or a half</source>
        <translation>「%1」は不明な形式です。角とサイズ、min と max、または center と size か half を指定してください</translation>
    </message>
    <message>
        <source>“%1” reads two ways: its comma may mark decimals or thousands</source>
        <translation>「%1」は 2 通りに読めます。カンマが小数点とも桁区切りとも取れます</translation>
    </message>
    <message>
        <source>an uncertainty must be from 0 to 1e15</source>
        <translation>誤差は 0 から 1e15 の範囲にしてください</translation>
    </message>
    <message>
        <source>the box has null in place of a number, which is how an empty box is printed</source>
        <translation>ボックスの数値の位置に null があります。これは空のボックスの出力形式です</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>「%1」は数値ではありません</translation>
    </message>
    <message>
        <source>a number is missing between the separators in “%1”</source>
        <translation>「%1」の区切りの間に数値がありません</translation>
    </message>
    <message>
        <source>“%1” reads two ways: as %2 numbers with decimal commas, or as %3 without. Write decimal points, or put semicolons between the numbers</source>
        <translation>「%1」は 2 通りに読めます。カンマを小数点とすると数値は %2 個、そうでなければ %3 個です。小数点にピリオドを使うか、数値をセミコロンで区切ってください</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 または %2</translation>
    </message>
    <message>
        <source>expected %1 numbers, but “%2” has %3</source>
        <translation>数値は %1 個必要ですが、「%2」には %3 個あります</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search names and groups</source>
        <translation>名前とグループを検索</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>A click makes a box B; with Ctrl, A</source>
        <translation>クリックで B に、Ctrl+クリックで A にします</translation>
    </message>
    <message>
        <source>Make this box A</source>
        <translation>このボックスを A にする</translation>
    </message>
    <message>
        <source>Make this box B</source>
        <translation>このボックスを B にする</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add a box beside B</source>
        <translation>B の隣にボックスを追加</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>A double click edits a name or a group too</source>
        <translation>ダブルクリックでも名前やグループを編集できます</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>OR for AND</source>
        <translation>AND のつもりで OR</translation>
    </message>
    <message>
        <source>corners only</source>
        <translation>角だけの判定</translation>
    </message>
    <message>
        <source>a forgotten axis</source>
        <translation>軸の見落とし</translation>
    </message>
    <message>
        <source>half-size taken for size</source>
        <translation>半サイズをサイズと混同</translation>
    </message>
    <message>
        <source>centre taken for corner</source>
        <translation>中心を角と混同</translation>
    </message>
    <message>
        <source>float rounding</source>
        <translation>float の丸め</translation>
    </message>
    <message>
        <source>no absolute value</source>
        <translation>絶対値の取り忘れ</translation>
    </message>
    <message>
        <source>the other touch setting</source>
        <translation>接触の扱いが逆</translation>
    </message>
    <message>
        <source>One true axis is not enough. Every axis must be true.</source>
        <translation>1 つの軸が真なだけでは足りません。すべての軸が真である必要があります。</translation>
    </message>
    <message>
        <source>Boxes can cross with no corner of one inside the other. Compare the ends on each axis.</source>
        <translation>どの角も相手の中に入らないまま、ボックスが交差することがあります。軸ごとに両端を比較してください。</translation>
    </message>
    <message>
        <source>An axis is left out, or a copied line still names the axis before it.</source>
        <translation>軸が 1 つ抜けているか、コピーした行が前の軸の名前のままです。</translation>
    </message>
    <message>
        <source>A box reaches half its size from its centre, and its whole size from its corner.</source>
        <translation>ボックスは、中心からはサイズの半分、角からはサイズ全体の長さまで広がります。</translation>
    </message>
    <message>
        <source>x, y and z are the corner. The centre is the corner plus half the size.</source>
        <translation>x、y、z は角の座標です。中心は、角にサイズの半分を足した位置です。</translation>
    </message>
    <message>
        <source>It is right except where rounding moves an end. Keep the numbers exact, or leave a margin.</source>
        <translation>丸めで端がずれる場合以外は正しい判定です。数値を厳密に保つか、余裕を持たせてください。</translation>
    </message>
    <message>
        <source>The difference of the centres is negative when the boxes change sides. Take its absolute value, or square it.</source>
        <translation>ボックスの位置が入れ替わると、中心の差は負になります。絶対値を取るか、2 乗してください。</translation>
    </message>
    <message>
        <source>It is right except where the boxes only touch. Exchange &lt; and &lt;=, or change the touch setting.</source>
        <translation>接触しているだけの場合以外は正しい判定です。&lt; と &lt;= を入れ替えるか、接触の設定を変えてください。</translation>
    </message>
    <message>
        <source>“%1” is not one of 3d, front, top, side, or two angles such as 30,20</source>
        <translation>「%1」は 3d、front、top、side のどれでもなく、30,20 のような 2 つの角度でもありません</translation>
    </message>
    <message>
        <source>the yaw must be from -360 to 360 degrees, and the pitch from -90 to 90</source>
        <translation>ヨーは -360 から 360 度、ピッチは -90 から 90 度にしてください</translation>
    </message>
    <message>
        <source>the zoom must be from %1 to %2</source>
        <translation>ズームは %1 から %2 の範囲にしてください</translation>
    </message>
    <message>
        <source>each number of the pan must be from -%1 to %1</source>
        <translation>パンの各数値は -%1 から %1 の範囲にしてください</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 と %2</translation>
    </message>
    <message>
        <source>%1 starts within %2</source>
        <translation>%1 の始点が %2 内</translation>
    </message>
    <message>
        <source>or %1 ends within %2</source>
        <translation>または %1 の終点が %2 内</translation>
    </message>
    <message>
        <source>or %1 covers %2</source>
        <translation>または %1 が %2 を覆う</translation>
    </message>
    <message>
        <source>and not just touching</source>
        <translation>かつ接触だけでない</translation>
    </message>
    <message>
        <source>%1&apos;s start %2 %3&apos;s end</source>
        <translation>%1 の始点 %2 %3 の終点</translation>
    </message>
    <message>
        <source>and %1&apos;s start %2 %3&apos;s end</source>
        <translation>かつ %1 の始点 %2 %3 の終点</translation>
    </message>
    <message>
        <source>distance %1 reach</source>
        <translation>距離 %1 リーチ</translation>
    </message>
    <message>
        <source>distance² %1 reach²</source>
        <translation>距離² %1 リーチ²</translation>
    </message>
    <message>
        <source>distance of centres</source>
        <translation>中心間の距離</translation>
    </message>
    <message>
        <source>reach: both half-sizes</source>
        <translation>リーチ: 半サイズの和</translation>
    </message>
    <message>
        <source>distance² of centres</source>
        <translation>中心間の距離²</translation>
    </message>
    <message>
        <source>reach²: both half-sizes</source>
        <translation>リーチ²: 半サイズの和²</translation>
    </message>
    <message>
        <source>and %1 is not empty</source>
        <translation>かつ %1 が空でない</translation>
    </message>
    <message>
        <source>and %1&apos;s size is not negative</source>
        <translation>かつ %1 のサイズが負でない</translation>
    </message>
    <message>
        <source>and %1&apos;s numbers are below 2³⁰</source>
        <translation>かつ %1 が 2³⁰ 未満</translation>
    </message>
    <message>
        <source>size %1 is lost to rounding</source>
        <translation>%1 は丸めで消失</translation>
    </message>
    <message>
        <source>centre B − centre A</source>
        <translation>中心 B − 中心 A</translation>
    </message>
    <message>
        <source>d%1 adds to the sum</source>
        <translation>d%1 を和に加算</translation>
    </message>
    <message>
        <source>not to scale</source>
        <translation>縮尺は不正確</translation>
    </message>
    <message>
        <source>frame before</source>
        <translation>前フレーム</translation>
    </message>
    <message>
        <source>this frame</source>
        <translation>現フレーム</translation>
    </message>
    <message>
        <source>These frames came through a pipe, so no command can draw them again.</source>
        <translation>これらのフレームはパイプから受け取ったため、コマンドで描き直すことはできません。</translation>
    </message>
    <message>
        <source>Save the scene to get its command line.</source>
        <translation>コマンドラインを得るにはシーンを保存してください。</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>側面</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上面</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>looking along %1</source>
        <translation>%1 方向の視点</translation>
    </message>
    <message>
        <source>plain numbers</source>
        <translation>数値の並び</translation>
    </message>
    <message>
        <source>Read %1 as %2: %3, rounded when printed.</source>
        <translation>%1 を %2 として読み取りました: %3 (出力時に丸められた値)。</translation>
    </message>
    <message>
        <source>Read %1 as %2: %3.</source>
        <translation>%1 を %2 として読み取りました: %3。</translation>
    </message>
    <message>
        <source>the box holds NaN or infinity, which is invalid and never hits</source>
        <translation>ボックスに NaN か無限大が含まれています。無効なのでヒットしません</translation>
    </message>
    <message>
        <source>player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>sword</source>
        <translation>剣</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1.</source>
        <translation>貼り付けできませんでした: %1。</translation>
    </message>
    <message>
        <source>That implies the rule %1.</source>
        <translation>この形式に対応するルールは %1 です。</translation>
    </message>
    <message>
        <source>The text names no engine, so the rule stays %1.</source>
        <translation>この形式からはルールが決まらないため、%1 のままです。</translation>
    </message>
    <message>
        <source>One box is flat, so z is not tested.</source>
        <translation>片方のボックスが 2D なので、z は判定しません。</translation>
    </message>
    <message>
        <source>paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>swap A and B</source>
        <translation>A と B の入れ替え</translation>
    </message>
    <message>
        <source>flip the y axis</source>
        <translation>y の向きの反転</translation>
    </message>
    <message>
        <source>move B to touch</source>
        <translation>B を接触位置へ移動</translation>
    </message>
    <message>
        <source>B was moved, but rounding keeps it from touching exactly.</source>
        <translation>B を動かしましたが、丸めのため、ぴったりとは接触しません。</translation>
    </message>
    <message>
        <source>turn axis %1 on or off</source>
        <translation>%1 の切り替え</translation>
    </message>
    <message>
        <source>there is not enough memory for the image</source>
        <translation>画像に必要なメモリが足りません</translation>
    </message>
    <message>
        <source>the PNG could not be encoded</source>
        <translation>PNG をエンコードできませんでした</translation>
    </message>
    <message>
        <source>some text has a character that SVG cannot store</source>
        <translation>SVG で扱えない文字がテキストに含まれています</translation>
    </message>
    <message>
        <source>only boxes hit</source>
        <translation>ボックスのみヒット</translation>
    </message>
    <message>
        <source>only circles hit</source>
        <translation>円のみヒット</translation>
    </message>
    <message>
        <source>both hit</source>
        <translation>両方ヒット</translation>
    </message>
    <message>
        <source>B&apos;s centre</source>
        <translation>B の中心</translation>
    </message>
    <message>
        <source>B lies in way %1 of 13</source>
        <translation>B の位置は 13 通り中の %1 番</translation>
    </message>
    <message>
        <source>The 13 ways need two boxes with a length</source>
        <translation>13 通りの表示には、長さのあるボックスが 2 つ必要です</translation>
    </message>
    <message>
        <source>%1 combinations, and one hits</source>
        <translation>%1 通りのうちヒットは 1 つ</translation>
    </message>
    <message>
        <source>As boxes: %1. As circles: %2.</source>
        <translation>ボックスでは%1、円では%2。</translation>
    </message>
    <message>
        <source>the PNG is cut short or damaged at byte %1</source>
        <translation>PNG が %1 バイト目で途切れているか、壊れています</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>正しい XML ではありません: %1</translation>
    </message>
    <message>
        <source>in the scene that it carries, %1</source>
        <translation>埋め込まれたシーン内: %1</translation>
    </message>
    <message>
        <source>%1x%2 is past the limit of %3 pixels a side and %4 million in all</source>
        <translation>%1x%2 は上限 (1 辺 %3 ピクセル、全体で %4 メガピクセル) を超えています</translation>
    </message>
    <message>
        <source>the size and the scale leave no pixels</source>
        <translation>このサイズと倍率ではピクセルが残りません</translation>
    </message>
    <message>
        <source>the renderer qt3d draws pixels, so it needs a PNG or a GIF</source>
        <translation>レンダラー qt3d はピクセルを描くため、PNG か GIF が必要です</translation>
    </message>
    <message>
        <source>B and the box that it goes to must both be flat, or neither</source>
        <translation>B と移動先のボックスは、両方 2D か両方 3D にしてください</translation>
    </message>
    <message>
        <source>%1 is not tested, so it cannot be highlighted</source>
        <translation>%1 は判定対象外なので強調できません</translation>
    </message>
    <message>
        <source>%1 and %2. Do they hit?</source>
        <translation>%1 と %2。ヒットするでしょうか？</translation>
    </message>
    <message>
        <source>%1 and %2 hit.</source>
        <translation>%1 と %2 はヒットします。</translation>
    </message>
    <message>
        <source>%1 and %2 miss.</source>
        <translation>%1 と %2 はミスです。</translation>
    </message>
    <message>
        <source>%1 and %2: invalid, so no hit.</source>
        <translation>%1 と %2: 無効なのでヒットしません。</translation>
    </message>
    <message>
        <source>An animation of a recording. At first: %1 At last: %2</source>
        <translation>記録のアニメーションです。最初: %1 最後: %2</translation>
    </message>
    <message>
        <source>An animation in which B moves. At first: %1 At last: %2</source>
        <translation>B が動くアニメーションです。最初: %1 最後: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>ファイルではなくフォルダーです</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>ファイルが上限の %1 MiB を超えています</translation>
    </message>
    <message>
        <source>cannot be written: it is not a regular file</source>
        <translation>書き込めません: 通常のファイルではありません</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>書き込めません: %1</translation>
    </message>
    <message>
        <source>the GIF could not be encoded</source>
        <translation>GIF をエンコードできませんでした</translation>
    </message>
    <message>
        <source>With the bug “%1”, the test says %2.</source>
        <translation>バグ「%1」があると、判定は%2になります。</translation>
    </message>
    <message>
        <source>**Your B:**</source>
        <translation>**あなたの B:**</translation>
    </message>
    <message>
        <source>### Answer</source>
        <translation>### 答え</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Hits and tunnels</source>
        <translation>ヒットとすり抜け</translation>
    </message>
    <message>
        <source>Group of %1</source>
        <translation>%1 のグループ</translation>
    </message>
    <message>
        <source>any group</source>
        <translation>全グループ</translation>
    </message>
    <message>
        <source>The scan stopped at the limit of %1 million hits.</source>
        <translation>ヒット数が上限の %1,000,000 件に達したため、スキャンを停止しました。</translation>
    </message>
    <message>
        <source>The scan was cancelled.</source>
        <translation>スキャンを中止しました。</translation>
    </message>
    <message>
        <source>Only the first %L1 are listed.</source>
        <translation>最初の %L1 件だけを表示しています。</translation>
    </message>
    <message>
        <source>Scanning…</source>
        <translation>スキャン中…</translation>
    </message>
    <message>
        <source>Nothing hits.</source>
        <translation>ヒットはありません。</translation>
    </message>
    <message>
        <source>%1 (with A = %2 and B = %3)</source>
        <translation>%1 (A = %2、B = %3 のとき)</translation>
    </message>
    <message>
        <source>“%1” is no number, and counts as 0</source>
        <translation>「%1」は数値ではないため、0 とみなします</translation>
    </message>
    <message>
        <source>%1 is too large, and counts as %2</source>
        <translation>%1 は大きすぎるため、%2 とみなします</translation>
    </message>
    <message>
        <source>this is neither a box nor a Clsn1: or Clsn2: header, and is left out</source>
        <translation>ボックスでも Clsn1: や Clsn2: のヘッダーでもないため、除外します</translation>
    </message>
    <message>
        <source>a box needs four numbers, so “%1” is left out</source>
        <translation>ボックスには数値が 4 つ必要なため、「%1」を除外します</translation>
    </message>
    <message>
        <source>this box has no Clsn header, or is past the header&apos;s count, so it is left out</source>
        <translation>このボックスはどのヘッダーの個数にも含まれないため、除外します</translation>
    </message>
    <message>
        <source>the header&apos;s count is %1, but the count of its boxes is %2</source>
        <translation>ヘッダーの個数は %1 ですが、実際のボックスは %2 個です</translation>
    </message>
    <message>
        <source>an element needs five numbers, so “%1” is left out</source>
        <translation>エレメントには数値が 5 つ必要なため、「%1」を除外します</translation>
    </message>
    <message>
        <source>there is no [Begin Action N] in this file</source>
        <translation>このファイルには [Begin Action N] がありません</translation>
    </message>
    <message>
        <source>there is no action %1; the file has %2</source>
        <translation>アクション %1 はありません。ファイルにあるのは %2 です</translation>
    </message>
    <message>
        <source>action %1 is repeated here; the first one counts</source>
        <translation>アクション %1 がここで重複しています。最初のものを使います</translation>
    </message>
    <message>
        <source>actions copy one another in a cycle, or deeper than the limit of %1</source>
        <translation>アクションのコピーが循環しているか、深さの上限 %1 を超えています</translation>
    </message>
    <message>
        <source>action %1 has no elements</source>
        <translation>アクション %1 にはエレメントがありません</translation>
    </message>
    <message>
        <source>this element lasts for ever, so those after it are left out</source>
        <translation>このエレメントは無限に続くため、以降のエレメントを除外します</translation>
    </message>
    <message>
        <source>an element of %1 ticks is left out</source>
        <translation>%1 ティックのエレメントを除外します</translation>
    </message>
    <message>
        <source>the loop has no ticks, so this element is held for ever</source>
        <translation>ループの長さが 0 ティックのため、このエレメントのまま止まります</translation>
    </message>
    <message>
        <source>the action lasts %1 ticks, which is more than the limit of %2 million</source>
        <translation>アクションの長さ %1 ティックは、上限の %2,000,000 を超えています</translation>
    </message>
    <message>
        <source>the opponent&apos;s distance must be a whole number of at most 15 digits, not %1</source>
        <translation>相手との距離は、%1 ではなく 15 桁以内の整数にしてください</translation>
    </message>
    <message>
        <source>working out the move&apos;s reach needs more than the limit of %1 million pairs of boxes</source>
        <translation>リーチの計算に必要なボックスのペアが、上限の %1,000,000 組を超えています</translation>
    </message>
    <message>
        <source>%1: expected %2, not %3</source>
        <translation>%1: %3 ではなく、%2 が必要です</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true か false</translation>
    </message>
    <message>
        <source>a SubResource or an ExtResource</source>
        <translation>SubResource か ExtResource</translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation>有限の数値</translation>
    </message>
    <message>
        <source>%1 finite numbers</source>
        <translation>有限の数値 %1 個</translation>
    </message>
    <message>
        <source>a negative size is taken as positive</source>
        <translation>負のサイズは正とみなします</translation>
    </message>
    <message>
        <source>node without a shape</source>
        <translation>シェイプのないノード</translation>
    </message>
    <message>
        <source>shape in an unread file</source>
        <translation>未読み込みファイル内のシェイプ</translation>
    </message>
    <message>
        <source>a %1 does not fit this node: one is 2D and the other 3D</source>
        <translation>%1 はこのノードに合いません。一方が 2D で、もう一方が 3D です</translation>
    </message>
    <message>
        <source>it is in no scene that was read</source>
        <translation>読み込んだどのシーンにもありません</translation>
    </message>
    <message>
        <source>this resource&apos;s type is “%1”, which is no shape</source>
        <translation>このリソースの型は「%1」で、シェイプではありません</translation>
    </message>
    <message>
        <source>its position depends on %1, which Hitscope does not evaluate</source>
        <translation>位置が %1 に依存していますが、これは計算しません</translation>
    </message>
    <message>
        <source>anchors or a container place it when the game runs</source>
        <translation>位置はゲームの実行時にアンカーやコンテナーで決まります</translation>
    </message>
    <message>
        <source>this node has no name</source>
        <translation>このノードには名前がありません</translation>
    </message>
    <message>
        <source>this node has no parent, but the scene already has a root</source>
        <translation>このノードには親がありませんが、シーンにはすでにルートがあります</translation>
    </message>
    <message>
        <source>the first node is the root, and cannot have a parent</source>
        <translation>最初のノードはルートなので、親を持てません</translation>
    </message>
    <message>
        <source>the scene has more than the limit of %1 million nodes</source>
        <translation>シーンのノード数が上限の %1,000,000 個を超えています</translation>
    </message>
    <message>
        <source>%1 names nothing in this file</source>
        <translation>%1 が指すものは、このファイルにありません</translation>
    </message>
    <message>
        <source>the scene ends before its first node</source>
        <translation>最初のノードの前でシーンが終わっています</translation>
    </message>
    <message>
        <source>%1 is only a placeholder here, so its shapes are left out</source>
        <translation>%1 はここではプレースホルダーにすぎないため、そのシェイプを除外します</translation>
    </message>
    <message>
        <source>this is an instance of %1, which is no scene</source>
        <translation>これは %1 のインスタンスですが、参照先がシーンではありません</translation>
    </message>
    <message>
        <source>with its instances, the scene has more than the limit of %1 million nodes</source>
        <translation>インスタンスを含めると、シーンのノード数が上限の %1,000,000 個を超えます</translation>
    </message>
    <message>
        <source>there is no project.godot, so res:// is taken to be %1</source>
        <translation>project.godot がないため、res:// を %1 とみなします</translation>
    </message>
    <message>
        <source>expected an ext_resource with a path</source>
        <translation>path のある ext_resource が必要です</translation>
    </message>
    <message>
        <source>these scenes hold one another in a cycle: %1</source>
        <translation>次のシーンが循環して互いを含んでいます: %1</translation>
    </message>
    <message>
        <source>its shapes are left out</source>
        <translation>そのシェイプを除外します</translation>
    </message>
    <message>
        <source>expected name = value, not “%1”</source>
        <translation>「%1」ではなく、name = value の形式が必要です</translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation>%1 に値がありません</translation>
    </message>
    <message>
        <source>this %1 is never closed</source>
        <translation>この %1 が閉じられていません</translation>
    </message>
    <message>
        <source>a Godot text file starts with [gd_scene or [gd_resource</source>
        <translation>Godot のテキストファイルは [gd_scene か [gd_resource で始まる必要があります</translation>
    </message>
    <message>
        <source>format %1 is not one of Godot 3 or 4, which write 2, 3 or 4</source>
        <translation>フォーマット %1 は、Godot 3 や 4 のもの (2、3、4) ではありません</translation>
    </message>
    <message>
        <source>nested deeper than the limit of %1</source>
        <translation>入れ子の深さが上限の %1 を超えています</translation>
    </message>
    <message>
        <source>this is not a regular file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>with the files that it refers to, it is larger than the limit of %1 MiB</source>
        <translation>参照先のファイルを含めると、上限の %1 MiB を超えます</translation>
    </message>
    <message>
        <source>%1 is missing, so %2</source>
        <translation>%1 が見つからないため、%2</translation>
    </message>
    <message>
        <source>%1 is not a regular file</source>
        <translation>%1 は通常のファイルではありません</translation>
    </message>
    <message>
        <source>more warnings are left out</source>
        <translation>以降の警告は省略します</translation>
    </message>
    <message>
        <source>the names of the boxes take more than the limit of %1 MiB</source>
        <translation>ボックスの名前の合計が上限の %1 MiB を超えています</translation>
    </message>
    <message>
        <source>it would give more than the limit of %1 million rows</source>
        <translation>行数が上限の %1,000,000 行を超えてしまいます</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>中止しました</translation>
    </message>
    <message>
        <source>this is no Godot, MUGEN or Tiled file</source>
        <translation>Godot、MUGEN、Tiled のいずれのファイルでもありません</translation>
    </message>
    <message>
        <source>the tiles cannot be unpacked: %1</source>
        <translation>タイルを展開できません: %1</translation>
    </message>
    <message>
        <source>the tiles inflate past the limit of %1 bytes that the layer&apos;s size sets</source>
        <translation>タイルを展開すると、レイヤーのサイズで決まる上限の %1 バイトを超えます</translation>
    </message>
    <message>
        <source>they end too soon</source>
        <translation>データが途中で終わっています</translation>
    </message>
    <message>
        <source>they are not base64</source>
        <translation>base64 ではありません</translation>
    </message>
    <message>
        <source>expected a tile&apos;s gid, not “%1”</source>
        <translation>「%1」ではなく、タイルの gid が必要です</translation>
    </message>
    <message>
        <source>the tile layers inflate past the limit of %1 MiB</source>
        <translation>タイルレイヤーを展開すると、上限の %1 MiB を超えます</translation>
    </message>
    <message>
        <source>expected %1 × %2 tiles, not %3</source>
        <translation>タイルは %1 × %2 個必要ですが、%3 個あります</translation>
    </message>
    <message>
        <source>a number within ±10^15</source>
        <translation>±10^15 以内の数値</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 から %2 の整数</translation>
    </message>
    <message>
        <source>%1 of this %2: expected %3, not “%4”</source>
        <translation>この %2 の %1: 「%4」ではなく、%3が必要です</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>%1 is not a %2</source>
        <translation>%1 は %2 ではありません</translation>
    </message>
    <message>
        <source>this template has no object</source>
        <translation>このテンプレートにはオブジェクトがありません</translation>
    </message>
    <message>
        <source>a %1 cannot refer to another, which could make a cycle</source>
        <translation>循環するおそれがあるため、%1 から別の同種のファイルは参照できません</translation>
    </message>
    <message>
        <source>its objects are left out</source>
        <translation>そのオブジェクトを除外します</translation>
    </message>
    <message>
        <source>object of a missing template</source>
        <translation>テンプレートが見つからないオブジェクト</translation>
    </message>
    <message>
        <source>a negative size is read as extending in the opposite direction</source>
        <translation>負のサイズは逆方向に伸びるものとみなします</translation>
    </message>
    <message>
        <source>tile as a collision shape</source>
        <translation>衝突形状として使われたタイル</translation>
    </message>
    <message>
        <source>its collision shapes are left out, and its tile objects get the default alignment and no offset</source>
        <translation>その衝突形状を除外し、タイルオブジェクトは既定の配置でオフセットなしとします</translation>
    </message>
    <message>
        <source>a tile here is in no tileset</source>
        <translation>どのタイルセットにもないタイルがあります</translation>
    </message>
    <message>
        <source>tile of unknown size</source>
        <translation>サイズが不明なタイル</translation>
    </message>
    <message>
        <source>expected a Tiled map, tileset or template</source>
        <translation>Tiled のマップ、タイルセット、テンプレートのいずれかが必要です</translation>
    </message>
    <message>
        <source>XML entity declarations are not allowed in a Tiled file</source>
        <translation>Tiled のファイルではエンティティを宣言できません</translation>
    </message>
    <message>
        <source>a comma before the closing bracket</source>
        <translation>閉じかっこの前にカンマがあります</translation>
    </message>
    <message>
        <source>not valid JSON: %1, near “%2”</source>
        <translation>正しい JSON ではありません: %1 (「%2」付近)</translation>
    </message>
    <message>
        <source>expected text in quotes, not %1</source>
        <translation>%1 ではなく、引用符で囲んだテキストが必要です</translation>
    </message>
    <message>
        <source>expected a number, not %1</source>
        <translation>%1 ではなく、数値が必要です</translation>
    </message>
    <message>
        <source>expected true or false, not %1</source>
        <translation>%1 ではなく、true か false が必要です</translation>
    </message>
    <message>
        <source>expected a list in [ ], not %1</source>
        <translation>%1 ではなく、[ ] で囲んだリストが必要です</translation>
    </message>
    <message>
        <source>expected an object in { }, not %1</source>
        <translation>%1 ではなく、{ } で囲んだオブジェクトが必要です</translation>
    </message>
    <message>
        <source>this key appears twice</source>
        <translation>このキーが重複しています</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 は %2 のいずれでもありません</translation>
    </message>
    <message>
        <source>The scan has not finished.</source>
        <translation>スキャンがまだ終わっていません。</translation>
    </message>
    <message>
        <source>The scan found no such hit.</source>
        <translation>該当するヒットは見つかりませんでした。</translation>
    </message>
    <message>
        <source>The scan found no such tunnel.</source>
        <translation>該当するすり抜けは見つかりませんでした。</translation>
    </message>
    <message>
        <source>No frame has been found in which this pair misses.</source>
        <translation>このペアがミスになるフレームは見つかっていません。</translation>
    </message>
    <message>
        <source>No row has a problem.</source>
        <translation>問題のある行はありません。</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>言語(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>システム(&amp;S)</translation>
    </message>
    <message>
        <source>a lesson needs a title: a line that starts with “# ”</source>
        <translation>レッスンにはタイトル (「# 」で始まる行) が必要です</translation>
    </message>
    <message>
        <source>a lesson needs a step: a line that starts with “## ”</source>
        <translation>レッスンにはステップ (「## 」で始まる行) が必要です</translation>
    </message>
    <message>
        <source>this belongs in a step, after a line that starts with “## ”</source>
        <translation>これはステップの中 (「## 」で始まる行の後) に書いてください</translation>
    </message>
    <message>
        <source>the first step needs a scene, in a block that starts with ```hitscope</source>
        <translation>最初のステップには、```hitscope で始まるブロックにシーンが必要です</translation>
    </message>
    <message>
        <source>a solution needs a task</source>
        <translation>solution には task が必要です</translation>
    </message>
    <message>
        <source>“fooled” needs a bug</source>
        <translation>「fooled」には bug が必要です</translation>
    </message>
    <message>
        <source>the step&apos;s starting scene already solves this task</source>
        <translation>このステップのシーンは、最初から課題を満たしています</translation>
    </message>
    <message>
        <source>this box does not do the task</source>
        <translation>このボックスは課題を満たしません</translation>
    </message>
    <message>
        <source>this block is never closed</source>
        <translation>このブロックが閉じられていません</translation>
    </message>
    <message>
        <source>this step has a %1 already</source>
        <translation>このステップにはすでに %1 があります</translation>
    </message>
    <message>
        <source>the scene expects “%1”, but the answer is “%2”. %3</source>
        <translation>シーンの期待値は「%1」ですが、答えは「%2」です。%3</translation>
    </message>
    <message>
        <source>“%1” is not one of %2</source>
        <translation>「%1」は %2 のいずれでもありません</translation>
    </message>
    <message>
        <source>box</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>add a box</source>
        <translation>ボックスの追加</translation>
    </message>
    <message>
        <source>duplicate a box</source>
        <translation>ボックスの複製</translation>
    </message>
    <message>
        <source>delete a box</source>
        <translation>ボックスの削除</translation>
    </message>
    <message>
        <source>rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>change the group</source>
        <translation>グループの変更</translation>
    </message>
    <message>
        <source>too many rows have no frame</source>
        <translation>フレームのない行が多すぎます</translation>
    </message>
    <message>
        <source>there is no such file yet</source>
        <translation>このファイルはまだありません</translation>
    </message>
    <message>
        <source>&amp;Paste boxes</source>
        <translation>ボックスを貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Nothing was copied: A or B is not here.</source>
        <translation>コピーできませんでした: A か B がありません。</translation>
    </message>
    <message>
        <source>Copy &amp;%1 as</source>
        <translation>形式を選んで %1 をコピー(&amp;%1)</translation>
    </message>
    <message>
        <source>Copy verdict as Mark&amp;down</source>
        <translation>判定を Markdown でコピー(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copy command &amp;line</source>
        <translation>コマンドラインをコピー(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外観(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直し(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Add a b&amp;ox</source>
        <translation>ボックスを追加(&amp;O)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>&amp;Swap A and B</source>
        <translation>A と B を入れ替え(&amp;S)</translation>
    </message>
    <message>
        <source>Apply the mo&amp;ve</source>
        <translation>移動を適用(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Mirror…</source>
        <translation>反転(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;3D</source>
        <translation>&amp;3D</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>正面(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>上面(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>&amp;Side</source>
        <translation>側面(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>F&amp;it</source>
        <translation>フィット(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>A&amp;ll</source>
        <translation>全体(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+9</source>
        <translation>Ctrl+9</translation>
    </message>
    <message>
        <source>Fit every box</source>
        <translation>すべてのボックスを表示</translation>
    </message>
    <message>
        <source>&amp;Perspective</source>
        <translation>透視投影(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation>Ctrl+5</translation>
    </message>
    <message>
        <source>&amp;y points down</source>
        <translation>y 軸を下向きに(&amp;Y)</translation>
    </message>
    <message>
        <source>Ctrl+6</source>
        <translation>Ctrl+6</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>マウスとキー(&amp;M)</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>マウスとキー</translation>
    </message>
    <message>
        <source>&amp;About Hitscope</source>
        <translation>Hitscope について(&amp;A)</translation>
    </message>
    <message>
        <source>About Hitscope</source>
        <translation>Hitscope について</translation>
    </message>
    <message>
        <source>Mirror a box</source>
        <translation>ボックスの反転</translation>
    </message>
    <message>
        <source>By default the box is mirrored about the other box&apos;s centre, so it lands on the opposite side.</source>
        <translation>基準点の初期値は相手のボックスの中心です。このボックスは相手の反対側に移ります。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>About %1 =</source>
        <translation>基準 %1 =</translation>
    </message>
    <message>
        <source>mirror %1</source>
        <translation>%1 の反転</translation>
    </message>
    <message>
        <source>Apart on</source>
        <translation>分離軸</translation>
    </message>
    <message>
        <source>Box whose nearest misses are listed</source>
        <translation>ニアミスの基準ボックス</translation>
    </message>
    <message>
        <source>Nearest misses</source>
        <translation>ニアミス</translation>
    </message>
    <message>
        <source>Nearest to %1</source>
        <translation>%1 に近い順</translation>
    </message>
    <message>
        <source>distance² %1</source>
        <translation>距離² %1</translation>
    </message>
    <message>
        <source>Problems and skipped shapes</source>
        <translation>問題とスキップした形状</translation>
    </message>
    <message>
        <source>“%1” is not %2</source>
        <translation>「%1」は使えません。%2を指定してください</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 から %2 の数値</translation>
    </message>
    <message>
        <source>a size in pixels, such as 1600x900</source>
        <translation>1600x900 のようなピクセル単位のサイズ</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 pixels a side</source>
        <translation>%1 は上限の 1 辺 %2 ピクセルを超えています</translation>
    </message>
    <message>
        <source>three numbers, such as 0.1,0,0</source>
        <translation>0.1,0,0 のような 3 つの数値</translation>
    </message>
    <message>
        <source>one finite box</source>
        <translation>1 つの有限のボックス</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a first and a last frame, such as 10:40</source>
        <translation>10:40 のような最初と最後のフレーム</translation>
    </message>
    <message>
        <source>With --out-dir, the kind of file</source>
        <translation>--out-dir 指定時のファイルの種類</translation>
    </message>
    <message>
        <source>What the figure shows</source>
        <translation>図に表示する内容</translation>
    </message>
    <message>
        <source>Its size in pixels</source>
        <translation>図のサイズ (ピクセル)</translation>
    </message>
    <message>
        <source>Multiplies the size and keeps the layout</source>
        <translation>レイアウトを保ったままサイズに掛ける倍率</translation>
    </message>
    <message>
        <source>Its colours</source>
        <translation>図の配色</translation>
    </message>
    <message>
        <source>Its language</source>
        <translation>図の言語</translation>
    </message>
    <message>
        <source>Leave out the background</source>
        <translation>背景の省略</translation>
    </message>
    <message>
        <source>A heading</source>
        <translation>見出し</translation>
    </message>
    <message>
        <source>3d, front, top, side, or YAW,PITCH in degrees</source>
        <translation>3d、front、top、side、または YAW,PITCH (度)</translation>
    </message>
    <message>
        <source>Frame A and B, or every box</source>
        <translation>画面に収める対象 (A と B、または全ボックス)</translation>
    </message>
    <message>
        <source>Magnifies the automatic framing</source>
        <translation>自動で決めた表示範囲の拡大率</translation>
    </message>
    <message>
        <source>Moves the camera&apos;s target, in multiples of the scene&apos;s size</source>
        <translation>注視点の移動量 (シーンの長さが単位)</translation>
    </message>
    <message>
        <source>What draws the 3D part of a PNG or GIF</source>
        <translation>PNG や GIF の 3D 部分の描画方法</translation>
    </message>
    <message>
        <source>Leave the scene out of the file</source>
        <translation>ファイルへのシーンの埋め込みを省略</translation>
    </message>
    <message>
        <source>The number of frames in the animation</source>
        <translation>移動にかけるフレーム数</translation>
    </message>
    <message>
        <source>the columns “%1” and “%2” give the same thing twice. Remove or rename one</source>
        <translation>列「%1」と「%2」は同じものを表しています。どちらかを削除するか、名前を変えてください</translation>
    </message>
    <message>
        <source>z needs two columns, such as z and d, but there is only “%1”. Add the other, or remove it for flat boxes</source>
        <translation>列「%1」は z の 2 つの数値の片方だけです。もう片方を追加するか、2D のボックスならこの列を削除してください</translation>
    </message>
    <message>
        <source>“%1” reads two ways: its separator may mark decimals or thousands. Save the numbers with decimal points and no thousands separators</source>
        <translation>「%1」は 2 通りに読めます。記号が小数点とも桁区切りとも取れます。小数点はピリオド、桁区切りはなしで保存してください</translation>
    </message>
    <message>
        <source>the name “%1” is repeated in this frame</source>
        <translation>名前「%1」がこのフレーム内で重複しています</translation>
    </message>
    <message>
        <source>the recording has more than the limit of %1 million rows</source>
        <translation>記録が上限の %1,000,000 行を超えています</translation>
    </message>
    <message>
        <source>there is no encoding “%1”; names are like UTF-8, Shift-JIS and windows-1251</source>
        <translation>「%1」というエンコーディングはありません。UTF-8、Shift-JIS、windows-1251 のように指定してください</translation>
    </message>
    <message>
        <source>the line was cut off</source>
        <translation>行が途中で切れています</translation>
    </message>
    <message>
        <source>the line is longer than the limit of %1 KiB</source>
        <translation>行の長さが上限の %1 KiB を超えています</translation>
    </message>
    <message>
        <source>%1: “%2” is not one of %3</source>
        <translation>%1: 「%2」は %3 のいずれでもありません</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 がありません</translation>
    </message>
    <message>
        <source>%1 is %2, which is not a finite number</source>
        <translation>%1 が %2 で、有限の数値ではありません</translation>
    </message>
    <message>
        <source>%1: “%2” is not a number</source>
        <translation>%1: 「%2」は数値ではありません</translation>
    </message>
    <message>
        <source>the frame “%1” is not a whole number up to 1e15</source>
        <translation>フレーム「%1」は 1e15 以下の整数ではありません</translation>
    </message>
    <message>
        <source>%1; the row is left out</source>
        <translation>%1。この行は除外します</translation>
    </message>
    <message>
        <source>there is no rule “%1”; “hitscope rules” lists them</source>
        <translation>「%1」というルールはありません。「hitscope rules」で一覧を表示できます</translation>
    </message>
    <message>
        <source>axes: “%1” is not one of x, y, z, xy, xz, yz, xyz</source>
        <translation>axes: 「%1」は x、y、z、xy、xz、yz、xyz のいずれでもありません</translation>
    </message>
    <message>
        <source>%1 changes after the first row, but must be the same for the whole recording</source>
        <translation>%1 が最初の行の後で変わっています。1 つの記録には 1 つしか指定できません</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>引用符が閉じられていません</translation>
    </message>
    <message>
        <source>found no header that names a box&apos;s columns, such as frame,name,x,y,w,h, and no line that is one JSON object</source>
        <translation>frame,name,x,y,w,h のような、ボックスの列名を示すヘッダーが見つかりません。1 行の JSON オブジェクトもありません</translation>
    </message>
    <message>
        <source>this row of numbers comes before the header</source>
        <translation>ヘッダーより上に数値があります</translation>
    </message>
    <message>
        <source>it has %1 fields, and the header names %2</source>
        <translation>フィールドが %1 個ありますが、ヘッダーでは %2 個です</translation>
    </message>
    <message>
        <source>an animation holds at most %1 million boxes in all its frames</source>
        <translation>アニメーションに含められるボックスは、全フレーム合計で %1,000,000 個までです</translation>
    </message>
    <message>
        <source>no frame is in the range; the frames run from %1 to %2</source>
        <translation>範囲内にフレームがありません。フレームは %1 から %2 までです</translation>
    </message>
    <message>
        <source>the layout timeline and a range of frames need a recording</source>
        <translation>レイアウト timeline とフレーム範囲には記録が必要です</translation>
    </message>
    <message>
        <source>the box that B goes to is invalid: %1</source>
        <translation>B の移動先のボックスが無効です: %1</translation>
    </message>
    <message>
        <source>%1 frames are past the limit of %2 in an animation. Give a range</source>
        <translation>%1 フレームは、アニメーションの上限 %2 を超えています。範囲を指定してください</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>フレーム %1</translation>
    </message>
    <message>
        <source>never</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>always</source>
        <translation>常に</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>They hit one frame earlier.</source>
        <translation>1 フレーム前にはヒットしていました。</translation>
    </message>
    <message>
        <source>%1 is disabled in its file.</source>
        <translation>%1 はファイル内で無効化されています。</translation>
    </message>
    <message>
        <source>%1 (approximate)</source>
        <translation>%1 (近似)</translation>
    </message>
    <message>
        <source>%1 (disabled)</source>
        <translation>%1 (無効化)</translation>
    </message>
    <message>
        <source>%1, field %2: %3</source>
        <translation>%1、フィールド %2: %3</translation>
    </message>
    <message>
        <source>Ticks: %1, none with an attack box.</source>
        <translation>ティック数: %1 (攻撃ボックスなし)。</translation>
    </message>
    <message>
        <source>Ticks: startup %1, active %2, recovery %3.</source>
        <translation>ティック数: 発生前 %1、持続 %2、硬直 %3。</translation>
    </message>
    <message>
        <source>The last pose lasts for ever.</source>
        <translation>最後のポーズは無限に続きます。</translation>
    </message>
    <message>
        <source>Reach: the attack hits at no distance.</source>
        <translation>リーチ: どの距離でも当たりません。</translation>
    </message>
    <message>
        <source>Reach: %1.</source>
        <translation>リーチ: %1。</translation>
    </message>
    <message>
        <source>Skipped %1 × %2: %3</source>
        <translation>%2 を %1 個スキップ: %3</translation>
    </message>
    <message>
        <source>OpenGL is not available</source>
        <translation>OpenGL を利用できません</translation>
    </message>
    <message>
        <source>OpenGL 3.2 is not available</source>
        <translation>OpenGL 3.2 を利用できません</translation>
    </message>
    <message>
        <source>Qt3D cannot draw with this OpenGL driver</source>
        <translation>この OpenGL ドライバーでは Qt3D で描画できません</translation>
    </message>
    <message>
        <source>OpenGL draws at most %1 pixels a side here</source>
        <translation>この環境の OpenGL で描画できるのは 1 辺 %1 ピクセルまでです</translation>
    </message>
    <message>
        <source>Qt3D delivered no image</source>
        <translation>Qt3D から画像を取得できませんでした</translation>
    </message>
    <message>
        <source>expected %1 numbers, not %2</source>
        <translation>数値は %1 個必要ですが、%2 個あります</translation>
    </message>
    <message>
        <source>expected a number, or &quot;min&quot; and &quot;max&quot;</source>
        <translation>数値、または &quot;min&quot; と &quot;max&quot; が必要です</translation>
    </message>
    <message>
        <source>must be from 0 to 1e15</source>
        <translation>0 から 1e15 の範囲にしてください</translation>
    </message>
    <message>
        <source>a box needs exactly one of: &quot;position&quot; and &quot;size&quot;, &quot;min&quot; and &quot;max&quot;, &quot;center&quot; and &quot;size&quot;, &quot;center&quot; and &quot;half&quot;</source>
        <translation>ボックスには次のどれか 1 組だけが必要です: &quot;position&quot; と &quot;size&quot;、&quot;min&quot; と &quot;max&quot;、&quot;center&quot; と &quot;size&quot;、&quot;center&quot; と &quot;half&quot;</translation>
    </message>
    <message>
        <source>it takes only a box&apos;s numbers and &quot;radius&quot;</source>
        <translation>指定できるのはボックスの数値と &quot;radius&quot; だけです</translation>
    </message>
    <message>
        <source>a box&apos;s number must be from 0 to %1</source>
        <translation>ボックスの番号は 0 から %1 の範囲にしてください</translation>
    </message>
    <message>
        <source>%1 boxes are named “%2”</source>
        <translation>「%2」という名前のボックスが %1 個あります</translation>
    </message>
    <message>
        <source>expected two different boxes</source>
        <translation>異なる 2 つのボックスが必要です</translation>
    </message>
    <message>
        <source>there is no rule %1; “hitscope rules” lists them</source>
        <translation>%1 というルールはありません。「hitscope rules」で一覧を表示できます</translation>
    </message>
    <message>
        <source>not a Hitscope scene: it lacks &quot;hitscope&quot;: 1</source>
        <translation>Hitscope のシーンではありません: &quot;hitscope&quot;: 1 がありません</translation>
    </message>
    <message>
        <source>the file has format version %1, and this Hitscope reads up to version %2. Use a newer Hitscope</source>
        <translation>ファイルの形式はバージョン %1 ですが、この Hitscope が読めるのはバージョン %2 までです。新しい Hitscope を使ってください</translation>
    </message>
    <message>
        <source>there is no format version %1</source>
        <translation>形式のバージョン %1 は存在しません</translation>
    </message>
    <message>
        <source>the scene lacks &quot;boxes&quot;</source>
        <translation>シーンに &quot;boxes&quot; がありません</translation>
    </message>
    <message>
        <source>a scene needs at least two boxes, not %1</source>
        <translation>シーンにはボックスが 2 個以上必要ですが、%1 個しかありません</translation>
    </message>
    <message>
        <source>only touching</source>
        <translation>接触のみ</translation>
    </message>
    <message>
        <source>touching</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>shared point</source>
        <translation>点を共有</translation>
    </message>
    <message>
        <source>shared edge</source>
        <translation>辺を共有</translation>
    </message>
    <message>
        <source>shared face</source>
        <translation>面を共有</translation>
    </message>
    <message>
        <source>thin overlap</source>
        <translation>薄い重なり</translation>
    </message>
    <message>
        <source>meet at %1</source>
        <translation>%1 で当たる</translation>
    </message>
    <message>
        <source>%1, in depth</source>
        <translation>%1 (奥行き)</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>すき間</translation>
    </message>
    <message>
        <source>%1 (invalid)</source>
        <translation>%1 (無効)</translation>
    </message>
    <message>
        <source>Gap not to scale</source>
        <translation>すき間の縮尺は不正確</translation>
    </message>
    <message>
        <source>Gap on %1 not to scale</source>
        <translation>%1 のすき間の縮尺は不正確</translation>
    </message>
    <message>
        <source>Boxes not drawn: %1</source>
        <translation>未描画のボックス: %1</translation>
    </message>
    <message>
        <source>whole numbers</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>exact decimals</source>
        <translation>厳密な小数</translation>
    </message>
    <message>
        <source>int32, fractions cut off</source>
        <translation>int32、小数部切り捨て</translation>
    </message>
    <message>
        <source>x, y and z</source>
        <translation>x、y、z</translation>
    </message>
    <message>
        <source>Whole numbers</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Exact decimals</source>
        <translation>厳密な小数</translation>
    </message>
    <message>
        <source>End points</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>逆視点</translation>
    </message>
    <message>
        <source>Min and max</source>
        <translation>最小と最大</translation>
    </message>
    <message>
        <source>Absolute value</source>
        <translation>絶対値</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>2 乗</translation>
    </message>
    <message>
        <source>Corner + size</source>
        <translation>角 + サイズ</translation>
    </message>
    <message>
        <source>Min + max</source>
        <translation>最小 + 最大</translation>
    </message>
    <message>
        <source>Centre + size</source>
        <translation>中心 + サイズ</translation>
    </message>
    <message>
        <source>Centre + half-size</source>
        <translation>中心 + 半サイズ</translation>
    </message>
    <message>
        <source>Spheres</source>
        <translation>球</translation>
    </message>
    <message>
        <source>HIT</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>MISS</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>invalid, so no hit</source>
        <translation>無効 (ヒットなし)</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>2D</translation>
    </message>
    <message>
        <source>touching hits</source>
        <translation>接触はヒット</translation>
    </message>
    <message>
        <source>touching misses</source>
        <translation>接触はミス</translation>
    </message>
    <message>
        <source>compares last pixels</source>
        <translation>最後のピクセルで比較</translation>
    </message>
    <message>
        <source>0×0 never hits</source>
        <translation>0×0 は常にミス</translation>
    </message>
    <message>
        <source>size 0 never hits</source>
        <translation>サイズ 0 は常にミス</translation>
    </message>
    <message>
        <source>negative size invalid</source>
        <translation>負のサイズは無効</translation>
    </message>
    <message>
        <source>negative size unsorted</source>
        <translation>負のサイズは整列なし</translation>
    </message>
    <message>
        <source>negative size sorted</source>
        <translation>負のサイズは整列</translation>
    </message>
    <message>
        <source>negative size never hits</source>
        <translation>負のサイズは常にミス</translation>
    </message>
    <message>
        <source>Your test agrees with Hitscope on all %1 cases that were tried.</source>
        <translation>あなたの判定は、試した %1 件すべてで Hitscope と一致しました。</translation>
    </message>
    <message>
        <source>Your test is wrong on %1 of %2 cases.</source>
        <translation>あなたの判定は %2 件中 %1 件で間違っています。</translation>
    </message>
    <message>
        <source>Its answers match a classic bug: %1. %2</source>
        <translation>答えが定番のバグ「%1」と一致します。%2</translation>
    </message>
    <message>
        <source>The simplest is A = %1 and B = %2. You say miss, but they hit.</source>
        <translation>最も単純な例は A = %1、B = %2 です。あなたの判定はミスですが、実際はヒットです。</translation>
    </message>
    <message>
        <source>The simplest is A = %1 and B = %2. You say hit, but they miss.</source>
        <translation>最も単純な例は A = %1、B = %2 です。あなたの判定はヒットですが、実際はミスです。</translation>
    </message>
    <message>
        <source>is negative</source>
        <translation>負の値です</translation>
    </message>
    <message>
        <source>is not a whole number</source>
        <translation>整数ではありません</translation>
    </message>
    <message>
        <source>is not a finite number</source>
        <translation>有限ではありません</translation>
    </message>
    <message>
        <source>does not fit in int32</source>
        <translation>32 ビットを超えます</translation>
    </message>
    <message>
        <source>is beyond ±1e15</source>
        <translation>±1e15 の範囲外です</translation>
    </message>
    <message>
        <source>No axis is tested.</source>
        <translation>判定する軸がありません。</translation>
    </message>
    <message>
        <source>One box is flat and the other has a z, so the axes to test must be chosen.</source>
        <translation>片方のボックスは 2D で、もう片方には z があるため、判定する軸を選ぶ必要があります。</translation>
    </message>
    <message>
        <source>A flat box has no z to test.</source>
        <translation>2D のボックスには判定する z がありません。</translation>
    </message>
    <message>
        <source>%1 is a 2D rule and cannot test z.</source>
        <translation>%1 は 2D 用なので z を判定できません。</translation>
    </message>
    <message>
        <source>Spheres need the rule integer or exact.</source>
        <translation>球にはルール integer か exact が必要です。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1&apos;s %2 %3</source>
        <translation>%1 の %2 は%3</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1, and one more field is invalid.</source>
        <translation>%1。ほかにも無効なフィールドが 1 つあります。</translation>
    </message>
    <message>
        <source>%1, and %2 more fields are invalid.</source>
        <translation>%1。ほかにも無効なフィールドが %2 個あります。</translation>
    </message>
    <message>
        <source>Close enough: the squares add up to %1, less than (rA + rB)² %2.</source>
        <translation>十分に近いです: 2 乗の和は %1 で、(rA + rB)² %2 より小さい値です。</translation>
    </message>
    <message>
        <source>Too far apart: the squares add up to %1, more than (rA + rB)² %2.</source>
        <translation>離れすぎています: 2 乗の和は %1 で、(rA + rB)² %2 より大きい値です。</translation>
    </message>
    <message>
        <source>They just touch, which counts: the squares add up to %1, and (rA + rB)² %2.</source>
        <translation>ちょうど接触しており、ヒットとみなします: 2 乗の和は %1、(rA + rB)² %2 です。</translation>
    </message>
    <message>
        <source>They only touch, which does not count: the squares add up to %1, and (rA + rB)² %2.</source>
        <translation>接触しているだけなので、ヒットとみなしません: 2 乗の和は %1、(rA + rB)² %2 です。</translation>
    </message>
    <message>
        <source>%1 holds %2, and this engine gives up on numbers that large</source>
        <translation>%1 に %2 という値があり、このエンジンはこれほど大きい数では判定を打ち切ります</translation>
    </message>
    <message>
        <source>%1 is empty, and in this engine an empty box never hits</source>
        <translation>%1 は空で、このエンジンでは空のボックスはヒットしません</translation>
    </message>
    <message>
        <source>%1 has a negative size, and in this engine such a box never hits</source>
        <translation>%1 はサイズが負で、このエンジンではそのようなボックスはヒットしません</translation>
    </message>
    <message>
        <source>%1&apos;s last pixel is %2 and %3&apos;s first is %4</source>
        <translation>%1 の最後のピクセルは %2、%3 の最初のピクセルは %4 です</translation>
    </message>
    <message>
        <source>%1 ends at %2 and %3 starts at %4</source>
        <translation>%1 は %2 で終わり、%3 は %4 から始まります</translation>
    </message>
    <message>
        <source>%1, since this engine leaves a negative size unsorted</source>
        <translation>%1。このエンジンは負のサイズの両端を並べ替えないためです</translation>
    </message>
    <message>
        <source>%1, and touching does not count</source>
        <translation>%1。接触はヒットとみなしません</translation>
    </message>
    <message>
        <source>They are apart on %1: %2.</source>
        <translation>%1 で離れています: %2。</translation>
    </message>
    <message>
        <source>Only %1 separates them: %2.</source>
        <translation>離れているのは %1 だけです: %2。</translation>
    </message>
    <message>
        <source>%1 each separate them, and one is enough: on %2, %3.</source>
        <translation>%1 のどの軸でも離れています (1 軸でも離れていればミス)。%2 では、%3。</translation>
    </message>
    <message>
        <source>Every comparison holds, although size 0 puts a last pixel before the first on %1.</source>
        <translation>%1 ではサイズ 0 のため最後のピクセルが最初のピクセルより前になりますが、比較はすべて成り立ちます。</translation>
    </message>
    <message>
        <source>Every comparison holds, although a negative size reverses the ends on %1.</source>
        <translation>%1 では負のサイズのため両端が逆転していますが、比較はすべて成り立ちます。</translation>
    </message>
    <message>
        <source>No axis separates them: on %1 they share a single pixel.</source>
        <translation>どの軸でも離れていません: %1 では 1 ピクセルだけ共有しています。</translation>
    </message>
    <message>
        <source>No axis separates them: they just touch on %1, and touching counts.</source>
        <translation>どの軸でも離れていません: %1 でちょうど接触しており、接触はヒットとみなします。</translation>
    </message>
    <message>
        <source>No axis separates them: they are the same on %1.</source>
        <translation>どの軸でも離れていません: %1 で一致しています。</translation>
    </message>
    <message>
        <source>No axis separates them: %1 lies within %2 on %3.</source>
        <translation>どの軸でも離れていません: %3 で %1 が %2 の中に収まっています。</translation>
    </message>
    <message>
        <source>No axis separates them: they overlap on %1.</source>
        <translation>どの軸でも離れていません: %1 で重なっています。</translation>
    </message>
    <message>
        <source>no pair</source>
        <translation>ペアなし</translation>
    </message>
    <message>
        <source>The result is hidden until you answer.</source>
        <translation>答えるまで、結果は隠されています。</translation>
    </message>
    <message>
        <source>Neither A nor B is here, so there is nothing to judge.</source>
        <translation>A も B もないため、判定するものがありません。</translation>
    </message>
    <message>
        <source>There is no %1 here, so there is nothing to judge.</source>
        <translation>%1 がないため、判定するものがありません。</translation>
    </message>
    <message>
        <source>The radii are rA %1 and rB %2.</source>
        <translation>半径は rA %1、rB %2 です。</translation>
    </message>
    <message>
        <source>%1 along %2</source>
        <translation>%2 方向に %1</translation>
    </message>
    <message>
        <source>Move B by %1 to make them touch.</source>
        <translation>B を %1 動かすと接触します。</translation>
    </message>
    <message>
        <source>Rule: %1.</source>
        <translation>ルール: %1。</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>対象外</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>not judged</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 が空</translation>
    </message>
    <message>
        <source>%1 is negative</source>
        <translation>%1 のサイズが負</translation>
    </message>
    <message>
        <source>%1 is too large</source>
        <translation>%1 が大きすぎ</translation>
    </message>
    <message>
        <source>gap %1</source>
        <translation>すき間 %1</translation>
    </message>
    <message>
        <source>overlap %1</source>
        <translation>重なり %1</translation>
    </message>
    <message>
        <source>size 0, inside the other</source>
        <translation>内側 (長さ 0)</translation>
    </message>
    <message>
        <source>ends reversed</source>
        <translation>両端が逆転</translation>
    </message>
    <message>
        <source>– flat only</source>
        <translation>– 2D のみ</translation>
    </message>
    <message>
        <source>– boxes only</source>
        <translation>– ボックスのみ</translation>
    </message>
    <message>
        <source>– cannot judge</source>
        <translation>– 判定不可</translation>
    </message>
    <message>
        <source>– negative size</source>
        <translation>– 負のサイズ</translation>
    </message>
    <message>
        <source>– not whole</source>
        <translation>– 非整数</translation>
    </message>
    <message>
        <source>– out of range</source>
        <translation>– 範囲外</translation>
    </message>
    <message>
        <source>✓ hit</source>
        <translation>✓ ヒット</translation>
    </message>
    <message>
        <source>✗ miss</source>
        <translation>✗ ミス</translation>
    </message>
    <message>
        <source>✗ miss on %1</source>
        <translation>✗ %1 でミス</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>角</translation>
    </message>
    <message>
        <source>size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>the number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1は%2</translation>
    </message>
    <message>
        <source>against</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Against an opponent</source>
        <translation>相手との当たり判定</translation>
    </message>
    <message>
        <source>Choose the opponent&apos;s file</source>
        <translation>相手のファイルを選択</translation>
    </message>
    <message>
        <source>at</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>%1 axis</source>
        <translation>%1 軸</translation>
    </message>
    <message>
        <source>drag %1</source>
        <translation>%1 のドラッグ</translation>
    </message>
    <message>
        <source>nudge %1</source>
        <translation>%1 の微調整</translation>
    </message>
    <message>
        <source>Box %1</source>
        <translation>ボックス %1</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Name of box %1</source>
        <translation>ボックス %1 の名前</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼付</translation>
    </message>
    <message>
        <source>Paste box %1 from a log, a debugger or plain numbers</source>
        <translation>ログ、デバッガー、数値の並びからボックス %1 を貼り付け</translation>
    </message>
    <message>
        <source>edit %1</source>
        <translation>%1 の編集</translation>
    </message>
    <message>
        <source>“%1” is not a number, so %2 stays %3.</source>
        <translation>「%1」は数値ではないため、%2 は %3 のままです。</translation>
    </message>
    <message>
        <source>Own radius</source>
        <translation>半径を指定</translation>
    </message>
    <message>
        <source>Without one, the radius is the mean of the half-sizes</source>
        <translation>指定しない場合、半径は半サイズの平均です</translation>
    </message>
    <message>
        <source>Radius of %1</source>
        <translation>%1 の半径</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>近接</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>プレゼン表示(&amp;R)</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>&amp;Open a lesson file…</source>
        <translation>レッスンファイルを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>レッスンを開く</translation>
    </message>
    <message>
        <source>Lessons (*.md *.markdown);;All files (*)</source>
        <translation>レッスン (*.md *.markdown);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>&amp;Playground</source>
        <translation>プレイグラウンド(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Not opened: %1</source>
        <translation>開けませんでした: %1</translation>
    </message>
    <message>
        <source>a scene needs both A and B</source>
        <translation>シーンには A と B の両方が必要です</translation>
    </message>
    <message>
        <source>%1 is gone from the disk. Save to write it again.</source>
        <translation>%1 がディスクからなくなりました。保存すると再び書き込まれます。</translation>
    </message>
    <message>
        <source>The file changed on disk but was not reloaded: %1</source>
        <translation>ディスク上のファイルが変更されましたが、再読み込みできませんでした: %1</translation>
    </message>
    <message>
        <source>reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Reloaded %1, which changed on disk.</source>
        <translation>ディスク上で変更された %1 を再読み込みしました。</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Value to plot</source>
        <translation>プロットする値</translation>
    </message>
    <message>
        <source>&amp;Export figure…</source>
        <translation>図を書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>Copy &amp;image</source>
        <translation>画像をコピー(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出し…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>Not copied: %1</source>
        <translation>コピーできませんでした: %1</translation>
    </message>
    <message>
        <source>Copied the figure as an image.</source>
        <translation>図を画像としてコピーしました。</translation>
    </message>
    <message>
        <source>The scene&apos;s figure options are not used: %1</source>
        <translation>シーンの図のオプションは使われません: %1</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>形式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>配置(&amp;L)</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>サイズ(&amp;Z)</translation>
    </message>
    <message>
        <source>e.g. 1600x900</source>
        <translation>例: 1600x900</translation>
    </message>
    <message>
        <source>Sc&amp;ale</source>
        <translation>倍率(&amp;A)</translation>
    </message>
    <message>
        <source>Th&amp;eme</source>
        <translation>テーマ(&amp;E)</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation>言語(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>タイトル(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Highlight</source>
        <translation>強調(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Renderer</source>
        <translation>描画方法(&amp;R)</translation>
    </message>
    <message>
        <source>Move &amp;B to</source>
        <translation>B の移動先(&amp;B)</translation>
    </message>
    <message>
        <source>a box, to animate</source>
        <translation>ボックス (アニメ用)</translation>
    </message>
    <message>
        <source>Fra&amp;mes</source>
        <translation>フレーム数(&amp;M)</translation>
    </message>
    <message>
        <source>Ran&amp;ge</source>
        <translation>範囲(&amp;G)</translation>
    </message>
    <message>
        <source>e.g. 10:40</source>
        <translation>例: 10:40</translation>
    </message>
    <message>
        <source>Trans&amp;parent background</source>
        <translation>背景を透明に(&amp;P)</translation>
    </message>
    <message>
        <source>Embe&amp;d the scene</source>
        <translation>シーンを埋め込む(&amp;D)</translation>
    </message>
    <message>
        <source>Export figure</source>
        <translation>図の書き出し</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>The matching command line</source>
        <translation>対応するコマンドライン</translation>
    </message>
    <message>
        <source>&amp;Keep in scene</source>
        <translation>シーンに保持(&amp;K)</translation>
    </message>
    <message>
        <source>keep figure options</source>
        <translation>図のオプションの保持</translation>
    </message>
    <message>
        <source>Store these options in the scene, so that rendering its file needs no flags</source>
        <translation>これらのオプションをシーンに保存し、フラグなしでファイルから図を出力できるようにします</translation>
    </message>
    <message>
        <source>&amp;Copy command</source>
        <translation>コマンドをコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>コピーしました。</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 ピクセル</translation>
    </message>
    <message>
        <source>Save figure</source>
        <translation>図の保存</translation>
    </message>
    <message>
        <source>the name must end in .%1</source>
        <translation>名前の末尾は .%1 にしてください</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 を書き出しました</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Scenes, figures, recordings and engine files (%1);;All files (*)</source>
        <translation>シーン、図、記録、エンジンのファイル (%1);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>最近使ったファイルなし</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>標準入力</translation>
    </message>
    <message>
        <source>%1[*] – Hitscope</source>
        <translation>%1[*] – Hitscope</translation>
    </message>
    <message>
        <source>Save your changes to this scene?</source>
        <translation>このシーンへの変更を保存しますか？</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>キャンセル(&amp;C)</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Replace it?</source>
        <translation>%1 はディスク上で変更されています。置き換えますか？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換え(&amp;R)</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Scenes (*.hitscope)</source>
        <translation>シーン (*.hitscope)</translation>
    </message>
    <message>
        <source>Hitscope never writes the file that it inspects</source>
        <translation>Hitscope は調査中のファイルには書き込みません</translation>
    </message>
    <message>
        <source>Not saved: %1

What was on the disk is unchanged, and your work is still open.</source>
        <translation>保存できませんでした: %1

ディスク上の内容は変わっておらず、作業内容も開いたままです。</translation>
    </message>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;OK</translation>
    </message>
    <message>
        <source>%1 changed on disk, and you have unsaved changes here. Reloading can be undone.</source>
        <translation>%1 がディスク上で変更されましたが、こちらにも未保存の変更があります。再読み込みは元に戻せます。</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>再読み込み(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep mine</source>
        <translation>自分の変更を保持(&amp;K)</translation>
    </message>
    <message>
        <source>Playing field. The arrow keys move the character</source>
        <translation>プレイ画面。矢印キーでキャラクターを動かします</translation>
    </message>
    <message>
        <source>not running</source>
        <translation>停止中</translation>
    </message>
    <message>
        <source>(no hit)</source>
        <translation>(ヒットなし)</translation>
    </message>
    <message>
        <source>Frame %1. You: %2. True: %3.</source>
        <translation>フレーム %1。あなた: %2。正解: %3。</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>あなたのコード</translation>
    </message>
    <message>
        <source>True answer</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Arrow keys move A</source>
        <translation>矢印キーで A を移動</translation>
    </message>
    <message>
        <source>Click here to move A</source>
        <translation>クリックして A を操作</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>フレーム %1</translation>
    </message>
    <message>
        <source>Each axis over time</source>
        <translation>各軸の時間変化</translation>
    </message>
    <message>
        <source>Click or drag to pick a frame. The wheel zooms</source>
        <translation>クリックかドラッグでフレームを選びます。ホイールでズームします</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>No hit</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>解答例</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>show the solution</source>
        <translation>解答例の表示</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 / %3</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Your prediction:</source>
        <translation>あなたの予想:</translation>
    </message>
    <message>
        <source>✓ Right.</source>
        <translation>✓ 正解です。</translation>
    </message>
    <message>
        <source>✗ Not quite.</source>
        <translation>✗ 残念。</translation>
    </message>
    <message>
        <source>✓ Done.</source>
        <translation>✓ できました。</translation>
    </message>
    <message>
        <source>Not there yet.</source>
        <translation>まだです。</translation>
    </message>
    <message>
        <source>The buggy test says %1, as it should.</source>
        <translation>バグのある判定の答えは%1で、合っています。</translation>
    </message>
    <message>
        <source>The buggy test says %1, which is wrong.</source>
        <translation>バグのある判定の答えは%1で、間違っています。</translation>
    </message>
    <message>
        <source>&amp;Compare engines</source>
        <translation>エンジン比較(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>A scene needs both A and B. Choose a frame or a pair that has them.</source>
        <translation>シーンには A と B の両方が必要です。両方がそろうフレームかペアを選んでください。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>レッスン(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Playground – Hitscope</source>
        <translation>プレイグラウンド – Hitscope</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>開始(&amp;S)</translation>
    </message>
    <message>
        <source>Ste&amp;p</source>
        <translation>コマ送り(&amp;P)</translation>
    </message>
    <message>
        <source>Pause when they &amp;differ</source>
        <translation>不一致で一時停止(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Touching counts</source>
        <translation>接触もヒット(&amp;T)</translation>
    </message>
    <message>
        <source>C&amp;ircles</source>
        <translation>円(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Paused on frame %1: your program says hit, but they miss. The cards and the bar show why.</source>
        <translation>フレーム %1 で一時停止しました: あなたのプログラムの答えはヒットですが、実際はミスです。理由はカードとバーに表示されています。</translation>
    </message>
    <message>
        <source>Paused on frame %1: your program says no hit, but they hit. The cards and the bar show why.</source>
        <translation>フレーム %1 で一時停止しました: あなたのプログラムの答えはミスですが、実際はヒットです。理由はカードとバーに表示されています。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>&amp;x only</source>
        <translation>x のみ(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Absolute values</source>
        <translation>絶対値(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Squares</source>
        <translation>2 乗(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Circles</source>
        <translation>円(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;hit(a, b) for any boxes</source>
        <translation>任意のボックス用の hit(a, b)(&amp;H)</translation>
    </message>
    <message>
        <source>Start&amp;ers</source>
        <translation>ひな形(&amp;E)</translation>
    </message>
    <message>
        <source>Replace your program with this starter? Undo in the editor brings it back.</source>
        <translation>プログラムをこのひな形で置き換えますか？ エディターの「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>&amp;Check my test</source>
        <translation>判定をチェック(&amp;C)</translation>
    </message>
    <message>
        <source>Your program would not survive a restart: %1</source>
        <translation>再起動するとプログラムが失われます: %1</translation>
    </message>
    <message>
        <source>Recovered unsaved work from a run that did not close.</source>
        <translation>正常に終了しなかったときの未保存の作業を復元しました。</translation>
    </message>
    <message>
        <source>cannot be written</source>
        <translation>書き込めません</translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash: %1</source>
        <translation>クラッシュすると未保存の作業が失われます: %1</translation>
    </message>
    <message>
        <source>take the file&apos;s rule</source>
        <translation>ファイルのルールの適用</translation>
    </message>
    <message>
        <source>The input has ended.</source>
        <translation>入力が終了しました。</translation>
    </message>
    <message>
        <source>Waiting for the first row.</source>
        <translation>最初の行を待っています。</translation>
    </message>
    <message>
        <source>Live, waiting for more.</source>
        <translation>ライブ (続きを待機中)。</translation>
    </message>
    <message>
        <source>Live.</source>
        <translation>ライブ。</translation>
    </message>
    <message>
        <source>The file was truncated or replaced; this is run %1.</source>
        <translation>ファイルが最初から書き直されました。%1 回目の実行です。</translation>
    </message>
    <message>
        <source>At the limit of %L1 rows, the frames before %2 were dropped.</source>
        <translation>上限の %L1 行に達したため、%2 より前のフレームを破棄しました。</translation>
    </message>
    <message>
        <source>Line %1 is unfinished.</source>
        <translation>%1 行目は書きかけです。</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>%1, touch %2</source>
        <translation>%1、接触 %2</translation>
    </message>
    <message>
        <source>%1, shape sphere</source>
        <translation>%1、形状 sphere</translation>
    </message>
    <message>
        <source>%1, method %2</source>
        <translation>%1、方式 %2</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>ルール: %1</translation>
    </message>
    <message>
        <source>Every rule&apos;s answer</source>
        <translation>各ルールの答え</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>✗ miss on x y z</source>
        <translation>✗ x y z でミス</translation>
    </message>
    <message>
        <source>change the rule</source>
        <translation>ルールの変更</translation>
    </message>
    <message>
        <source>Each rule follows an engine&apos;s function for overlapping boxes. Colliders and triggers may add margins.</source>
        <translation>各ルールはエンジンの数学ヘルパー関数です。コライダーやトリガーではマージンが加わることがあります。</translation>
    </message>
    <message>
        <source>stopped after %1 seconds. Is there an endless loop?</source>
        <translation>%1 秒たったため停止しました。無限ループはありませんか？</translation>
    </message>
    <message>
        <source>the program is longer than the limit of %1 KiB</source>
        <translation>プログラムが上限の %1 KiB を超えています</translation>
    </message>
    <message>
        <source>stopped: it needed more than %1 MB of memory, or crashed the script engine</source>
        <translation>停止しました: %1 MB を超えるメモリが必要になったか、スクリプトエンジンがクラッシュしました</translation>
    </message>
    <message>
        <source>change touching</source>
        <translation>接触の扱いの変更</translation>
    </message>
    <message>
        <source>change the method</source>
        <translation>方式の変更</translation>
    </message>
    <message>
        <source>&amp;Rule</source>
        <translation>ルール(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>方式(&amp;M)</translation>
    </message>
    <message>
        <source>%1. This follows the engine&apos;s function for overlapping boxes; its colliders and triggers may add margins.</source>
        <translation>%1。これはエンジンの数学ヘルパー関数です。コライダーやトリガーではマージンが加わることがあります。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>入力元</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Scan again</source>
        <translation>再スキャン</translation>
    </message>
    <message>
        <source>Problems, warnings and skipped shapes</source>
        <translation>問題、警告、スキップした形状</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>追従</translation>
    </message>
    <message>
        <source>Keep reading the file as a game writes it</source>
        <translation>ゲームが書き込むのに合わせてファイルを読み続けます</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>コピー編集</translation>
    </message>
    <message>
        <source>Open A and B as a new scene that you can edit and save</source>
        <translation>A と B を取り出し、編集・保存できるシーンにします</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Frames: %L1.</source>
        <translation>フレーム: %L1。</translation>
    </message>
    <message>
        <source>Boxes: %L1.</source>
        <translation>ボックス: %L1。</translation>
    </message>
    <message>
        <source>Too many hits to list.</source>
        <translation>ヒットが多すぎて一覧にできません。</translation>
    </message>
    <message>
        <source>Hits: %L1.</source>
        <translation>ヒット: %L1。</translation>
    </message>
    <message>
        <source>Tunnels: %L1.</source>
        <translation>すり抜け: %L1。</translation>
    </message>
    <message>
        <source>Skipped: %L1.</source>
        <translation>スキップ: %L1。</translation>
    </message>
    <message>
        <source>Notes: %1</source>
        <translation>注記: %1</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3D ビュー</translation>
    </message>
    <message>
        <source>%1: drawn without Qt3D</source>
        <translation>%1: Qt3D なしで描画</translation>
    </message>
    <message>
        <source>Each axis on the way from the frame before</source>
        <translation>前フレームからの移動中の各軸</translation>
    </message>
    <message>
        <source>Pause on hit</source>
        <translation>ヒットで停止</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生/一時停止</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>前のフレーム</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>次のフレーム</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>1 秒あたりのフレーム数</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>Next hit</source>
        <translation>次のヒット</translation>
    </message>
    <message>
        <source>Next tunnel</source>
        <translation>次のすり抜け</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>すり抜け</translation>
    </message>
    <message>
        <source>Next problem row</source>
        <translation>次の問題行</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Closest miss</source>
        <translation>最接近のミス</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>刻み</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>change the shape</source>
        <translation>形状の変更</translation>
    </message>
    <message>
        <source>Step of arrow keys and the wheel</source>
        <translation>矢印キーとホイールの刻み幅</translation>
    </message>
    <message>
        <source>Test %1</source>
        <translation>%1 を判定</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>入替</translation>
    </message>
    <message>
        <source>Swap A and B</source>
        <translation>A と B を入れ替え</translation>
    </message>
    <message>
        <source>Apply move</source>
        <translation>移動を適用</translation>
    </message>
    <message>
        <source>Mirror…</source>
        <translation>反転…</translation>
    </message>
    <message>
        <source>Mirror a box about a point</source>
        <translation>点を基準にボックスを反転します</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>two comparisons</comment>
        <translation>%1 かつ %2</translation>
    </message>
    <message>
        <source>They are parts of one body, so a scan does not pair them.</source>
        <translation>同じボディの一部なので、スキャンではペアになりません。</translation>
    </message>
    <message>
        <source>Pair (◆ tunnel)</source>
        <translation>ペア (◆ すり抜け)</translation>
    </message>
    <message>
        <source>Any text in g.hitS counts as a hit. Leave it empty for a miss.</source>
        <translation>g.hitS に文字があればヒットとみなします。ミスのときは空にしてください。</translation>
    </message>
    <message>
        <source>makes the far end overflow int32</source>
        <translation>終点を 32 ビットの範囲外にします</translation>
    </message>
    <message>
        <source>Not tested: %1.</source>
        <translation>判定しない軸: %1。</translation>
    </message>
    <message>
        <source>The stored program was changed elsewhere. That version is kept as %1.</source>
        <translation>保存済みのプログラムが別の場所で変更されました。その内容は %1 に残してあります。</translation>
    </message>
    <message>
        <source>no box has a “name” or an “id”, so none is followed from frame to frame and no tunnel can be found</source>
        <translation>「name」か「id」を持つボックスがないため、フレームをまたいで追跡できず、すり抜けは見つけられません</translation>
    </message>
    <message>
        <source>“%1” reads two ways: a size stands before the position, and another after it</source>
        <translation>「%1」は 2 通りに読めます: 位置の前と後の両方にサイズがあります</translation>
    </message>
    <message>
        <source>the rule %1 treats touching as its engine does. Choose integer, exact, float32 or float64 with --rule</source>
        <translation>ルール %1 は接触をそのエンジンと同じように扱います。--rule で integer、exact、float32、float64 のいずれかを選んでください</translation>
    </message>
    <message>
        <source>methods need the rule integer or exact, not %1</source>
        <translation>判定方法を選ぶには、ルールが %1 ではなく integer か exact である必要があります</translation>
    </message>
    <message>
        <source>The file on disk can be read again.</source>
        <translation>ディスク上のファイルが再び読めるようになりました。</translation>
    </message>
    <message>
        <source>These boxes belong to their file, which Hitscope never changes. To edit A and B, use “Edit a copy”.</source>
        <translation>これらのボックスはファイルのもので、Hitscope がそのファイルを変更することはありません。A と B を編集するには「コピー編集」を使ってください。</translation>
    </message>
    <message>
        <source>the name of a card, such as x, y or z</source>
        <translation>カードの名前（x、y、z など）</translation>
    </message>
    <message>
        <source>Depends on whether touching counts: %1, so an engine that treats touching the other way gives a %2. Leave a margin if that matters.</source>
        <translation>接触の扱い次第: %1ので、接触の扱いが逆のエンジンでは%2になります。困る場合は余裕を持たせてください。</translation>
    </message>
    <message>
        <source>Depends on whether touching counts: %1, so the other touch setting gives a %2. Check whether your code compares with &lt; or ≤.</source>
        <translation>接触の扱い次第: %1ので、接触の設定を逆にすると%2になります。コードの比較が &lt; と ≤ のどちらかを確認してください。</translation>
    </message>
    <message>
        <source>Depends on precision: on %1, exact gives a %2, float32 a %3 and float64 a %4. Use your engine&apos;s rule, and leave a margin in the game.</source>
        <translation>精度次第: %1 では、厳密な計算で%2、float32 で%3、float64 で%4です。お使いのエンジンのルールを選び、ゲームでは余裕を持たせてください。</translation>
    </message>
    <message>
        <source>Depends on the printed digits: the text was rounded, and %1 could give a %2. %3</source>
        <translation>出力桁数次第: テキストの値は丸められており、%1では%2になる可能性があります。%3</translation>
    </message>
    <message>
        <source>not scanned</source>
        <translation>スキャン対象外</translation>
    </message>
    <message>
        <source>A tunnel: they meet between the frame before and this one, at %1.</source>
        <translation>すり抜け: 前のフレームとこのフレームの間、%1 で当たっています。</translation>
    </message>
    <message>
        <source>A tunnel: they meet between the frame before and this one.</source>
        <translation>すり抜け: 前のフレームとこのフレームの間で当たっています。</translation>
    </message>
    <message>
        <source>They do not meet between the frame before and this one either.</source>
        <translation>前のフレームとこのフレームの間でも当たっていません。</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Any move apart separates them.</source>
        <translation>少しでも離すとミスになります。</translation>
    </message>
    <message>
        <source>To hit, they must overlap.</source>
        <translation>ヒットするには重なる必要があります。</translation>
    </message>
    <message>
        <source>Move B more than %1 to separate them.</source>
        <translation>B を %1 より大きく動かすと離れます。</translation>
    </message>
    <message>
        <source>Move B by %1 to separate them.</source>
        <translation>B を %1 動かすとミスになります。</translation>
    </message>
    <message>
        <source>Move B by %1 to make them touch. To hit, they must overlap.</source>
        <translation>B を %1 動かすと接触します。ヒットするには重なる必要があります。</translation>
    </message>
    <message>
        <source>they only touch on %1</source>
        <translation>%1 で接触しているだけな</translation>
    </message>
    <message>
        <source>the true ends on %1</source>
        <translation>%1 の本当の端の値</translation>
    </message>
    <message>
        <source>the spheres only touch</source>
        <translation>球が接触しているだけな</translation>
    </message>
    <message>
        <source>the true centres and radii</source>
        <translation>本当の中心と半径</translation>
    </message>
    <message>
        <source>Drawing the figure…</source>
        <translation>図を描いています…</translation>
    </message>
    <message>
        <source>What the opponent plays</source>
        <translation>相手が再生するもの</translation>
    </message>
    <message>
        <source>number line: %1</source>
        <translation>目盛り: %1</translation>
    </message>
    <message>
        <source>found no shape in “%1”. Write one like “circle center=0,0 radius=1”, “capsule from=0,0 to=0,4 radius=1”, “point 3,4” or “polygon 0,0 4,0 0,3”</source>
        <translation>「%1」に形状が見つかりません。「circle center=0,0 radius=1」「capsule from=0,0 to=0,4 radius=1」「point 3,4」「polygon 0,0 4,0 0,3」のように書いてください</translation>
    </message>
    <message>
        <source>“%1” was ignored, because the numbers are those of a box.</source>
        <translation>数値がボックスのものなので、「%1」は無視しました。</translation>
    </message>
    <message>
        <source>expected vertices, each with an x and a y</source>
        <translation>x と y を持つ頂点の並びが必要です</translation>
    </message>
    <message>
        <source>a %1 takes no “%2”</source>
        <translation>%1 には「%2」を指定できません</translation>
    </message>
    <message>
        <source>format version 1 has only boxes. For other shapes, start the file with %1</source>
        <translation>形式バージョン 1 で使えるのはボックスだけです。ほかの形状を使うには、ファイルの先頭に %1 と書いてください</translation>
    </message>
    <message>
        <source>the shape&apos;s numbers are too large</source>
        <translation>形状の数値が大きすぎます</translation>
    </message>
    <message>
        <source>it does not belong under “%1”</source>
        <translation>「%1」の下には置けません</translation>
    </message>
    <message>
        <source>it takes only a shape and its numbers</source>
        <translation>指定できるのは形状とその数値だけです</translation>
    </message>
    <message>
        <source>format version 1 ignores “%1”. To turn shapes and filters on, start the file with %2</source>
        <translation>形式バージョン 1 では「%1」を無視します。形状とフィルターを使うには、ファイルの先頭に %2 と書いてください</translation>
    </message>
    <message>
        <source>“%1” is not a vertex, such as 4,0</source>
        <translation>「%1」は 4,0 のような頂点ではありません</translation>
    </message>
    <message>
        <source>%1: “%2” is not 0, 1, true or false</source>
        <translation>%1: 「%2」は 0、1、true、false のいずれでもありません</translation>
    </message>
    <message>
        <source>a quaternion needs all of the columns qx, qy, qz and qw</source>
        <translation>クォータニオンには列 qx、qy、qz、qw がすべて必要です</translation>
    </message>
    <message>
        <source>“%1” is ignored. A turn needs the column “rotation”, in degrees, or qx, qy, qz and qw</source>
        <translation>「%1」は無視します。回転には列「rotation」(度単位) か、qx、qy、qz、qw が必要です</translation>
    </message>
    <message>
        <source>“# hitscope: 2”, or in JSON Lines with {&quot;hitscope&quot;: 2}</source>
        <translation>「# hitscope: 2」(JSON Lines では {&quot;hitscope&quot;: 2})</translation>
    </message>
    <message>
        <source>%1: “%2” is ignored</source>
        <translation>%1: 「%2」は無視します</translation>
    </message>
    <message>
        <source>a %1 cannot be placed by x and y alone</source>
        <translation>%1 は x と y だけでは配置できません</translation>
    </message>
    <message>
        <source>box %1 is not swept, because its “previous” is another kind of shape or has another count of vertices</source>
        <translation>「previous」の形状の種類か頂点の数が違うため、ボックス %1 の移動経路は調べません</translation>
    </message>
    <message>
        <source>there are more vertices than the limit of %1</source>
        <translation>頂点の数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>give only one rotation, quaternion or matrix</source>
        <translation>rotation、quaternion、matrix はどれか 1 つだけ指定してください</translation>
    </message>
    <message>
        <source>a flat shape turns only about z. Give one angle, or give the shape a z</source>
        <translation>2D の形状は z 軸の周りにしか回転しません。角度を 1 つにするか、形状に z を指定してください</translation>
    </message>
    <message>
        <source>a %1 cannot be fitted into a box; only a circle, a sphere or a capsule can</source>
        <translation>%1 はボックスに内接させられません。内接させられるのは円、球、カプセルだけです</translation>
    </message>
    <message>
        <source>give a capsule either its two ends or a box, not both</source>
        <translation>カプセルには両端かボックスのどちらか一方だけを指定してください</translation>
    </message>
    <message>
        <source>a quaternion of length 0 cannot turn a capsule</source>
        <translation>長さ 0 のクォータニオンではカプセルを回転できません</translation>
    </message>
    <message>
        <source>a %1 needs “%2”</source>
        <translation>%1 には「%2」が必要です</translation>
    </message>
    <message>
        <source>“from” and “to” must both have two numbers, or both three</source>
        <translation>「from」と「to」の数値は、両方とも 2 つか、両方とも 3 つにしてください</translation>
    </message>
    <message>
        <source>“%1” is not a set of 32 bits, such as 6, 0x6 or 0b110</source>
        <translation>「%1」は 6、0x6、0b110 のような 32 ビットの値ではありません</translation>
    </message>
    <message>
        <source>“%1” is given twice for one shape</source>
        <translation>1 つの形状に「%1」が 2 回指定されています</translation>
    </message>
    <message>
        <source>“%1” was ignored. A shape takes rotation=DEGREES, layer=BITS and mask=BITS right after its numbers.</source>
        <translation>「%1」は無視しました。rotation=DEGREES、layer=BITS、mask=BITS は形状の数値の直後に書いてください。</translation>
    </message>
    <message>
        <source>Polygons and chains are flat, so the test is on %1.</source>
        <translation>多角形と折れ線は 2D なので、%1 で判定します。</translation>
    </message>
    <message>
        <source>The rule is now exact, which takes the fractions that shapes and rotations bring.</source>
        <translation>形状や回転で生じる小数を扱えるよう、ルールを exact に変更しました。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>円</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>線分</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>カプセル</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多角形</translation>
    </message>
    <message>
        <source>Chain of segments</source>
        <translation>折れ線</translation>
    </message>
    <message>
        <source>change the shape of %1</source>
        <translation>%1 の形状の変更</translation>
    </message>
    <message>
        <source>Remove rotation</source>
        <translation>回転を削除</translation>
    </message>
    <message>
        <source>Add rotation</source>
        <translation>回転を追加</translation>
    </message>
    <message>
        <source>Remove layer and mask</source>
        <translation>レイヤーとマスクを削除</translation>
    </message>
    <message>
        <source>Add layer and mask</source>
        <translation>レイヤーとマスクを追加</translation>
    </message>
    <message>
        <source>Remove on/off switch</source>
        <translation>有効/無効の切り替えを削除</translation>
    </message>
    <message>
        <source>Add on/off switch</source>
        <translation>有効/無効の切り替えを追加</translation>
    </message>
    <message>
        <source>The pair is no longer tested as two spheres.</source>
        <translation>このペアを 2 つの球として判定するのをやめました。</translation>
    </message>
    <message>
        <source>Read %1 as a %2.</source>
        <translation>%1 を %2 として読み取りました。</translation>
    </message>
    <message>
        <source>%1, turned about its centre</source>
        <translation>%1 (中心周りに回転)</translation>
    </message>
    <message>
        <source>z cannot be tested, because polygons and chains are flat. Give %1 another shape first.</source>
        <translation>多角形と折れ線は 2D なので、z は判定できません。先に %1 の形状を変えてください。</translation>
    </message>
    <message>
        <source>Warning: %1.</source>
        <translation>警告: %1。</translation>
    </message>
    <message>
        <source>B and the shape that it goes to must be of one kind, with as many vertices</source>
        <translation>B とその移動先は、同じ種類で頂点の数も同じ形状にしてください</translation>
    </message>
    <message>
        <source>%1 and %2: no event.</source>
        <translation>%1 と %2: イベントなし。</translation>
    </message>
    <message>
        <source>B keeps its own layer and mask, so give only the shape</source>
        <translation>B のレイヤーとマスクは変わらないので、形状だけを指定してください</translation>
    </message>
    <message>
        <source>Light one axis: x, y, z, shapes or none</source>
        <translation>強調する軸: x、y、z、shapes、none</translation>
    </message>
    <message>
        <source>Depends on precision: the shapes are so near to touching that the rounding of a rotation decides. Leave a margin in the game.</source>
        <translation>精度次第: 形状が接触にきわめて近く、回転の丸め誤差で結果が決まります。ゲームでは余裕を持たせてください。</translation>
    </message>
    <message>
        <source>NO EVENT</source>
        <translation>イベントなし</translation>
    </message>
    <message>
        <source>a quaternion of length 0 is no rotation</source>
        <translation>長さ 0 のクォータニオンは回転を表しません</translation>
    </message>
    <message>
        <source>the polygon crosses itself, where the edges after vertices %1 and %2 meet</source>
        <translation>多角形が自己交差しています。頂点 %1 から出る辺と頂点 %2 から出る辺が交わります</translation>
    </message>
    <message>
        <source>a polygon takes 3 to %1 vertices and a chain 2 to %1, not %2</source>
        <translation>頂点の数は、多角形で 3～%1、折れ線で 2～%1 です。%2 は指定できません</translation>
    </message>
    <message>
        <source>bounding box</source>
        <translation>バウンディングボックス</translation>
    </message>
    <message>
        <source>vertex %1</source>
        <translation>頂点 %1</translation>
    </message>
    <message>
        <source>%1 is invalid: %2</source>
        <translation>%1 は無効です: %2</translation>
    </message>
    <message>
        <source>– invalid shape</source>
        <translation>– 無効な形状</translation>
    </message>
    <message>
        <source>✗ no event</source>
        <translation>✗ イベントなし</translation>
    </message>
    <message>
        <source>They overlap, but %1.</source>
        <translation>重なっていますが、%1。</translation>
    </message>
    <message>
        <source>Meeting would not be enough: %1.</source>
        <translation>重なってもヒットしません: %1。</translation>
    </message>
    <message>
        <source>Also, %1.</source>
        <translation>さらに、%1。</translation>
    </message>
    <message>
        <source>both are switched off</source>
        <translation>両方ともオフです</translation>
    </message>
    <message>
        <source>%1 is switched off</source>
        <translation>%1 がオフです</translation>
    </message>
    <message>
        <source>one body</source>
        <translation>同じボディ</translation>
    </message>
    <message>
        <source>they are parts of one body</source>
        <translation>同じボディの一部です</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>each sees the other</source>
        <translation>互いに検出</translation>
    </message>
    <message>
        <source>neither sees the other</source>
        <translation>どちらも検出しない</translation>
    </message>
    <message>
        <source>%1 sees %2</source>
        <translation>%1 が %2 を検出</translation>
    </message>
    <message>
        <source>%1&apos;s mask</source>
        <translation>%1 のマスク</translation>
    </message>
    <message>
        <source>%1&apos;s layer</source>
        <translation>%1 のレイヤー</translation>
    </message>
    <message>
        <source>For %1 to see %2, add layer %3 to %1&apos;s mask.</source>
        <translation>%1 が %2 を検出するには、%1 のマスクにレイヤー %3 を追加してください。</translation>
    </message>
    <message>
        <source>Neither is on any layer.</source>
        <translation>どちらもレイヤーに属していません。</translation>
    </message>
    <message>
        <source>Only %1 sees %2.</source>
        <translation>%1 が %2 を検出するだけで、逆は検出しません。</translation>
    </message>
    <message>
        <source>neither mask has a layer that the other is on</source>
        <translation>どちらのマスクにも相手のレイヤーがありません</translation>
    </message>
    <message>
        <source>%1&apos;s own width</source>
        <translation>%1 の幅の軸</translation>
    </message>
    <message>
        <source>%1&apos;s own height</source>
        <translation>%1 の高さの軸</translation>
    </message>
    <message>
        <source>%1&apos;s own depth</source>
        <translation>%1 の奥行きの軸</translation>
    </message>
    <message>
        <source>%1&apos;s edge %2–%3</source>
        <translation>%1 の辺 %2–%3</translation>
    </message>
    <message>
        <source>%1&apos;s width</source>
        <translation>%1 の幅</translation>
    </message>
    <message>
        <source>%1&apos;s height</source>
        <translation>%1 の高さ</translation>
    </message>
    <message>
        <source>%1&apos;s depth</source>
        <translation>%1 の奥行き</translation>
    </message>
    <message>
        <source>%1&apos;s length</source>
        <translation>%1 の長さ</translation>
    </message>
    <message>
        <source>the normal of %1</source>
        <translation>%1 の法線</translation>
    </message>
    <message>
        <source>the line through the centres</source>
        <translation>中心を結ぶ直線</translation>
    </message>
    <message>
        <source>the line through the closest points</source>
        <translation>最近点を結ぶ直線</translation>
    </message>
    <message>
        <source>the shortest way out</source>
        <translation>最短の押し出し方向</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>めり込み %1</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>方向: %1</translation>
    </message>
    <message>
        <source>%1&apos;s convex pieces: any may hit</source>
        <translation>%1 の凸部分の数 (どれか 1 つでヒット)</translation>
    </message>
    <message>
        <source>Every axis of the deciding pieces</source>
        <translation>結果を決めた凸部分のすべての軸</translation>
    </message>
    <message>
        <source>Every axis tested</source>
        <translation>判定したすべての軸</translation>
    </message>
    <message>
        <source>further axes</source>
        <translation>その他の軸</translation>
    </message>
    <message>
        <source>The shapes overlap: it takes a move of %1 to part them.</source>
        <translation>形状は重なっています: 引き離すには %1 の移動が必要です。</translation>
    </message>
    <message>
        <source>No axis separates them: the shapes overlap to a depth of %1.</source>
        <translation>どの軸でも離れていません: 形状は %1 めり込んでいます。</translation>
    </message>
    <message>
        <source>The shapes just touch, and touching counts.</source>
        <translation>形状はちょうど接触しており、接触はヒットとみなします。</translation>
    </message>
    <message>
        <source>The shapes only touch, and touching does not count.</source>
        <translation>形状は接触しているだけで、接触はヒットとみなしません。</translation>
    </message>
    <message>
        <source>Even their bounding boxes miss on %1, and the shapes are %2 apart.</source>
        <translation>バウンディングボックスも %1 で離れており、形状の距離は %2 です。</translation>
    </message>
    <message>
        <source>Their bounding boxes overlap, but the shapes are %1 apart.</source>
        <translation>バウンディングボックスは重なっていますが、形状は %1 離れています。</translation>
    </message>
    <message>
        <source>Their bounding boxes touch, but the shapes are %1 apart.</source>
        <translation>バウンディングボックスは接触していますが、形状は %1 離れています。</translation>
    </message>
    <message>
        <source>the shapes only touch</source>
        <translation>形状が接触しているだけな</translation>
    </message>
    <message>
        <source>the true shapes</source>
        <translation>本当の形状</translation>
    </message>
    <message>
        <source>%1 (no event: %2)</source>
        <translation>%1 (イベントなし: %2)</translation>
    </message>
    <message>
        <source>Bit %1 is on</source>
        <translation>ビット %1 はオン</translation>
    </message>
    <message>
        <source>Bit %1 is off</source>
        <translation>ビット %1 はオフ</translation>
    </message>
    <message>
        <source>Given as a quaternion. Editing an angle replaces it.</source>
        <translation>クォータニオンで指定されています。角度を編集すると置き換わります。</translation>
    </message>
    <message>
        <source>Given as a matrix. Editing an angle replaces it: its scale goes into the size, and any shear is lost.</source>
        <translation>行列で指定されています。角度を編集すると置き換わり、拡大率はサイズに移り、せん断は失われます。</translation>
    </message>
    <message>
        <source>Degrees about the centre, from +x toward +y</source>
        <translation>中心周りの度数 (+x から +y の向き)</translation>
    </message>
    <message>
        <source>Degrees about the fixed x, then y, then z</source>
        <translation>固定された x、y、z 軸の順に回す度数</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from 0 to 4294967295, so %2 stays %3.</source>
        <translation>「%1」は 0～4294967295 の整数ではないため、%2 は %3 のままです。</translation>
    </message>
    <message>
        <source>All 32 bits</source>
        <translation>32 ビットすべて</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>有効</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Layer of %1</source>
        <translation>%1 のレイヤー</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Mask of %1</source>
        <translation>%1 のマスク</translation>
    </message>
    <message>
        <source>The layers that %1 is on</source>
        <translation>%1 が属するレイヤー</translation>
    </message>
    <message>
        <source>The layers that %1 looks for</source>
        <translation>%1 が検出するレイヤー</translation>
    </message>
    <message>
        <source>%1 is enabled</source>
        <translation>%1 は有効</translation>
    </message>
    <message>
        <source>%1, as bits</source>
        <translation>%1 (ビット表示)</translation>
    </message>
    <message>
        <source>Shape and form of %1</source>
        <translation>%1 の形状と表示形式</translation>
    </message>
    <message>
        <source>Test both boxes as they are, or both as spheres. To give one a shape of its own, use the list under its name.</source>
        <translation>2 つのボックスをそのまま判定するか、両方を球として判定します。個別の形状は、名前の下のリストで選べます。</translation>
    </message>
    <message>
        <source>Move B until the two just touch</source>
        <translation>ちょうど接触する位置まで B を動かします</translation>
    </message>
    <message>
        <source>Scroll the vertices of %1</source>
        <translation>%1 の頂点をスクロール</translation>
    </message>
    <message>
        <source>add a vertex</source>
        <translation>頂点の追加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>remove a vertex</source>
        <translation>頂点の削除</translation>
    </message>
    <message>
        <source>Vertices: %1</source>
        <translation>頂点: %1</translation>
    </message>
    <message>
        <source>Add a vertex after vertex %1</source>
        <translation>頂点 %1 の後に頂点を追加</translation>
    </message>
    <message>
        <source>Remove vertex %1</source>
        <translation>頂点 %1 を削除</translation>
    </message>
    <message>
        <source>%1 vertex %2 %3</source>
        <translation>%1 の頂点 %2 の %3</translation>
    </message>
    <message>
        <source>Bounding box, %1</source>
        <translation>バウンディングボックス、%1</translation>
    </message>
    <message>
        <source>Rotation and filter of %1</source>
        <translation>%1 の回転とフィルター</translation>
    </message>
    <message>
        <source>Hitscope %1 shows whether two hitboxes hit, and why. They may be boxes, turned boxes, circles, spheres, capsules or polygons.</source>
        <translation>Hitscope %1 は、2 つのヒットボックスがヒットするかどうかと、その理由を示します。ボックス、回転したボックス、円、球、カプセル、多角形を扱えます。</translation>
    </message>
    <message>
        <source>Ignored: %L1.</source>
        <translation>イベントなし: %L1。</translation>
    </message>
    <message>
        <source>Each rule judges only the bounding boxes as its engine does. The shapes are then tested exactly, without the engine&apos;s margins.</source>
        <translation>各ルールがエンジンと同じ方法で判定するのはバウンディングボックスだけです。形状は、エンジンのマージンなしで厳密に判定します。</translation>
    </message>
    <message>
        <source>this element of −1 ticks is passed over, since the last one has −1 too</source>
        <translation>最後の要素も −1 のため、この −1 ティックの要素は飛ばします</translation>
    </message>
    <message>
        <source>“%1” is not an action&apos;s number or name</source>
        <translation>「%1」はアクションの番号でも名前でもありません</translation>
    </message>
    <message>
        <source>several actions are called “%1”; give one of the numbers %2</source>
        <translation>「%1」という名前のアクションが複数あります。番号 %2 のいずれかを指定してください</translation>
    </message>
    <message>
        <source>an opponent from an .air file stands on the ground, so its y must be 0</source>
        <translation>.air ファイルの相手は地面に立つため、y は 0 にしてください</translation>
    </message>
    <message>
        <source>there is no animation “%1”; the scene has none</source>
        <translation>アニメーション「%1」はありません。このシーンにはアニメーションがありません</translation>
    </message>
    <message>
        <source>there is no animation “%1”; the scene has %2</source>
        <translation>アニメーション「%1」はありません。このシーンにあるのは %2 です</translation>
    </message>
    <message>
        <source>a speed that is not positive is taken as 1</source>
        <translation>正でない速度は 1 として扱います</translation>
    </message>
    <message>
        <source>this animation lasts longer than the limit of %1 minutes</source>
        <translation>このアニメーションは上限の %1 分を超えています</translation>
    </message>
    <message>
        <source>these tracks of “%1” are not followed: %2</source>
        <translation>「%1」の次のトラックは反映しません: %2</translation>
    </message>
    <message>
        <source>finite numbers</source>
        <translation>有限の数</translation>
    </message>
    <message>
        <source>finite numbers in groups of %1</source>
        <translation>%1 個ずつの有限の数</translation>
    </message>
    <message>
        <source>the scene has 2D colliders (%1) and 3D colliders (%2), which never meet; only the %3 ones are taken. Choose with --space, or above the view</source>
        <translation>シーンに 2D のコライダー (%1) と 3D のコライダー (%2) があります。互いに当たることはないため、%3 のものだけを使います。--space かビューの上で選べます</translation>
    </message>
    <message>
        <source>an opponent must be a scene</source>
        <translation>相手はシーンにしてください</translation>
    </message>
    <message>
        <source>the opponent&apos;s place must be within ±10^15, and in a 2D scene it has no z</source>
        <translation>相手の位置は ±10^15 以内にしてください。2D のシーンに z はありません</translation>
    </message>
    <message>
        <source>the opponent has no collider in %1</source>
        <translation>相手には %1 のコライダーがありません</translation>
    </message>
    <message>
        <source>as many values as times</source>
        <translation>時刻と同じ数の値</translation>
    </message>
    <message>
        <source>its unread scene may move, turn or scale it</source>
        <translation>読み込めなかったシーンが移動・回転・拡大縮小している可能性があります</translation>
    </message>
    <message>
        <source>shape without points</source>
        <translation>頂点のないシェイプ</translation>
    </message>
    <message>
        <source>it is not drawn</source>
        <translation>描画しません</translation>
    </message>
    <message>
        <source>its animations are left out</source>
        <translation>そのアニメーションを除外します</translation>
    </message>
    <message>
        <source>%1 is not a .tscn or .tres file, so %2</source>
        <translation>%1 は .tscn でも .tres でもないため、%2</translation>
    </message>
    <message>
        <source>expected a resource, not a scene</source>
        <translation>シーンではなくリソースが必要です</translation>
    </message>
    <message>
        <source>only the first %L1 files were searched for uids</source>
        <translation>uid を探したのは最初の %L1 個のファイルだけです</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>配列</translation>
    </message>
    <message>
        <source>a dictionary</source>
        <translation>辞書</translation>
    </message>
    <message>
        <source>2D collider</source>
        <translation>2D コライダー</translation>
    </message>
    <message>
        <source>3D collider</source>
        <translation>3D コライダー</translation>
    </message>
    <message>
        <source>a world boundary has no end, and is shown as a box that reaches past every other collider</source>
        <translation>ワールド境界には端がないため、他のすべてのコライダーの先まで届くボックスとして表示します</translation>
    </message>
    <message>
        <source>this tile set is still in the format of Godot 3, so its tiles are left out</source>
        <translation>このタイルセットは Godot 3 の形式のままのため、そのタイルを除外します</translation>
    </message>
    <message>
        <source>it needs Contact Monitor on, and at least 1 contact reported</source>
        <translation>Contact Monitor をオンにし、報告する接触数を 1 以上にする必要があります</translation>
    </message>
    <message>
        <source>its Monitoring is off</source>
        <translation>Monitoring がオフです</translation>
    </message>
    <message>
        <source>its mask is empty</source>
        <translation>マスクが空です</translation>
    </message>
    <message>
        <source>“%1” is not right under an area or a body, so in Godot it collides with nothing</source>
        <translation>「%1」はエリアやボディの直下にないため、Godot では何とも衝突しません</translation>
    </message>
    <message>
        <source>the animation moves “%1”, and its effect on its remote node is not followed</source>
        <translation>アニメーションは「%1」を動かしますが、そのリモートノードへの影響は反映しません</translation>
    </message>
    <message>
        <source>“%1” has no shape, so it collides with nothing. Give it a collision shape as a direct child</source>
        <translation>「%1」にはシェイプがないため、何とも衝突しません。直下にコリジョンシェイプを追加してください</translation>
    </message>
    <message>
        <source>“%1” is out of the physics as saved, since its Process ▸ Mode is Disabled, or that of a parent</source>
        <translation>「%1」は、自身か親の Process ▸ Mode が Disabled のため、保存時点では物理の対象外です</translation>
    </message>
    <message>
        <source>“%1” has %2 connected, which is never sent as saved: %3</source>
        <translation>「%1」には %2 が接続されていますが、保存時点では送信されません: %3</translation>
    </message>
    <message>
        <source>all that could be one was skipped, such as “%1” (%2)</source>
        <translation>「%1」(%2) など、候補はすべてスキップされました</translation>
    </message>
    <message>
        <source>any that it has are in files that could not be read</source>
        <translation>あるとすれば、読み込めなかったファイルの中です</translation>
    </message>
    <message>
        <source>its areas and bodies have no shapes as saved</source>
        <translation>保存時点ではエリアにもボディにもシェイプがありません</translation>
    </message>
    <message>
        <source>none of its tiles has a collision shape</source>
        <translation>衝突形状を持つタイルがありません</translation>
    </message>
    <message>
        <source>it has no area or body as saved, though its scripts may add some</source>
        <translation>保存時点ではエリアもボディもありません。スクリプトが追加する可能性はあります</translation>
    </message>
    <message>
        <source>it has no area or body</source>
        <translation>エリアもボディもありません</translation>
    </message>
    <message>
        <source>a texture of the type %1 is not drawn</source>
        <translation>%1 型のテクスチャは描画しません</translation>
    </message>
    <message>
        <source>the version 0, and then 12 bytes for each cell</source>
        <translation>バージョン 0 と、それに続くセルごとの 12 バイト</translation>
    </message>
    <message>
        <source>12 bytes for each cell</source>
        <translation>セルごとの 12 バイト</translation>
    </message>
    <message>
        <source>the colliders of “%1” may be elsewhere, and are marked approximate: %2</source>
        <translation>「%1」のコライダーは位置が異なる可能性があるため、近似と表示します: %2</translation>
    </message>
    <message>
        <source>%1 is not drawn: %2</source>
        <translation>%1 は描画しません: %2</translation>
    </message>
    <message>
        <source>No collider: %1.</source>
        <translation>コライダーがありません: %1。</translation>
    </message>
    <message>
        <source>there is no collider: %1</source>
        <translation>コライダーがありません: %1</translation>
    </message>
    <message>
        <source>it would give more than the limit of %1 million sprites and tiles</source>
        <translation>スプライトとタイルの数が上限の %1,000,000 個を超えます</translation>
    </message>
    <message>
        <source>this file has no actions or animations. Only an .air file or a Godot scene has them</source>
        <translation>このファイルにはアクションもアニメーションもありません。それらがあるのは .air ファイルと Godot のシーンだけです</translation>
    </message>
    <message>
        <source>this file cannot meet an opponent. Only an .air file or a Godot scene can</source>
        <translation>このファイルには相手を追加できません。追加できるのは .air ファイルと Godot のシーンだけです</translation>
    </message>
    <message>
        <source>an opponent must be from the same engine as %1</source>
        <translation>相手は %1 と同じエンジンのファイルにしてください</translation>
    </message>
    <message>
        <source>skewx and skewy flatten the grid into a line</source>
        <translation>skewx と skewy によってグリッドが直線につぶれます</translation>
    </message>
    <message>
        <source>pairs of numbers, such as 0,0 4,0 0,3</source>
        <translation>0,0 4,0 0,3 のような数の組</translation>
    </message>
    <message>
        <source>it has no object, and no tile with a collision shape</source>
        <translation>オブジェクトも、衝突形状を持つタイルもありません</translation>
    </message>
    <message>
        <source>all that it has was skipped</source>
        <translation>すべてスキップされました</translation>
    </message>
    <message>
        <source>expected a layer&apos;s number, from 1 to 32</source>
        <translation>1 から 32 のレイヤー番号が必要です</translation>
    </message>
    <message>
        <source>Only %1 sees %2, but %3 is connected on %2, so it is not sent.</source>
        <translation>検出するのは %1 から %2 の方向だけですが、%3 は %2 に接続されているため送信されません。</translation>
    </message>
    <message>
        <source>%1 has %3 connected, which is never sent for an area. For %2, connect area_entered.</source>
        <translation>%1 には %3 が接続されていますが、エリアに対しては送信されません。%2 には area_entered を接続してください。</translation>
    </message>
    <message>
        <source>%1 has %3 connected, which is never sent for a body. For %2, connect body_entered.</source>
        <translation>%1 には %3 が接続されていますが、ボディに対しては送信されません。%2 には body_entered を接続してください。</translation>
    </message>
    <message>
        <source>it is no image that can be read</source>
        <translation>読み込める画像ではありません</translation>
    </message>
    <message>
        <source>its %1×%2 pixels are past the limit for one image, or for all together</source>
        <translation>%1×%2 ピクセルは、1 枚あたりまたは全体の上限を超えています</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>破損しています</translation>
    </message>
    <message>
        <source>This verdict depends on the engine&apos;s bodies, which flags cannot give. Run “hitscope check” on the file.</source>
        <translation>この判定はエンジンのボディに依存しており、フラグでは指定できません。ファイルに対して「hitscope check」を実行してください。</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>opponent</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Approximate: %1 only stands in for the real shape.</source>
        <translation>近似: %1 は実際の形状の代わりにすぎません。</translation>
    </message>
    <message>
        <source>This is the scene as saved; its scripts may change it.</source>
        <translation>これは保存時点のシーンです。スクリプトが変更する可能性があります。</translation>
    </message>
    <message>
        <source>Untick Disabled, unless an animation or a script does that.</source>
        <translation>アニメーションやスクリプトが切り替えるのでなければ、Disabled のチェックを外してください。</translation>
    </message>
    <message>
        <source>%1&apos;s shape is disabled</source>
        <translation>%1 のシェイプが無効です</translation>
    </message>
    <message>
        <source>%1 does not see %2</source>
        <translation>%1 は %2 を検出しない</translation>
    </message>
    <message>
        <source>Tick a layer under Collision ▸ Layer on %1, and the same under Collision ▸ Mask on %2.</source>
        <translation>%1 の Collision ▸ Layer でレイヤーを 1 つチェックし、%2 の Collision ▸ Mask でも同じものをチェックしてください。</translation>
    </message>
    <message>
        <source>Tick %1 under Collision ▸ Mask on %2.</source>
        <translation>%2 の Collision ▸ Mask で %1 をチェックしてください。</translation>
    </message>
    <message>
        <source>%1 is on no layer</source>
        <translation>%1 はどのレイヤーにも属していません</translation>
    </message>
    <message>
        <source>%1&apos;s mask lacks layer %2</source>
        <translation>%1 のマスクにレイヤー %2 がありません</translation>
    </message>
    <message>
        <source>%1&apos;s mask lacks layer %2, %3</source>
        <translation>%1 のマスクにレイヤー %2 (%3) がありません</translation>
    </message>
    <message>
        <source>%1 reports only the first thing in its way, and a ray skips a shape that it starts in.</source>
        <translation>%1 が報告するのは最初に当たるものだけです。また、レイは始点を含むシェイプを無視します。</translation>
    </message>
    <message>
        <source>%1 has no body</source>
        <translation>%1 にボディがない</translation>
    </message>
    <message>
        <source>%1 is not right under an area or a body</source>
        <translation>%1 はエリアやボディの直下にありません</translation>
    </message>
    <message>
        <source>Make it a direct child of one.</source>
        <translation>エリアかボディの直下に置いてください。</translation>
    </message>
    <message>
        <source>two worlds</source>
        <translation>別々のワールド</translation>
    </message>
    <message>
        <source>they are in different viewports, and each has a world of its own</source>
        <translation>ビューポートが異なり、それぞれが独自のワールドを持っています</translation>
    </message>
    <message>
        <source>two static bodies</source>
        <translation>どちらも静的ボディ</translation>
    </message>
    <message>
        <source>two static bodies are never paired</source>
        <translation>静的ボディどうしは判定されません</translation>
    </message>
    <message>
        <source>Make one of them an area, or a body that moves by itself.</source>
        <translation>どちらかをエリアか、自分で動くボディにしてください。</translation>
    </message>
    <message>
        <source>two casts</source>
        <translation>どちらもキャスト</translation>
    </message>
    <message>
        <source>one cast never sees another</source>
        <translation>キャストは別のキャストを検出しません</translation>
    </message>
    <message>
        <source>%1 skips areas</source>
        <translation>%1 はエリアを無視</translation>
    </message>
    <message>
        <source>%1 skips bodies</source>
        <translation>%1 はボディを無視</translation>
    </message>
    <message>
        <source>%1 has %2 off</source>
        <translation>%1 の %2 がオフです</translation>
    </message>
    <message>
        <source>Tick %1 on %2.</source>
        <translation>%2 の %1 をチェックしてください。</translation>
    </message>
    <message>
        <source>%1 is not monitoring</source>
        <translation>%1 は監視しない</translation>
    </message>
    <message>
        <source>%1 is not monitorable</source>
        <translation>%1 は監視されない</translation>
    </message>
    <message>
        <source>%1 has %2 off, which also hides static bodies from it</source>
        <translation>%1 の %2 がオフのため、静的ボディも検出できません</translation>
    </message>
    <message>
        <source>I&amp;mages</source>
        <translation>画像(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+7</source>
        <translation>Ctrl+7</translation>
    </message>
    <message>
        <source>none, as saved</source>
        <translation>なし (保存時点)</translation>
    </message>
    <message>
        <source>Which colliders to show</source>
        <translation>表示するコライダー</translation>
    </message>
    <message>
        <source>Add a second file&apos;s colliders</source>
        <translation>2 つ目のファイルのコライダーを追加します</translation>
    </message>
    <message>
        <source>The opponent&apos;s origin on %1</source>
        <translation>相手の原点の %1</translation>
    </message>
    <message>
        <source>As saved.</source>
        <translation>保存時点。</translation>
    </message>
    <message>
        <source>“%1” has no shape as saved, so it collides with nothing until an animation or a script sets one</source>
        <translation>「%1」には保存時点でシェイプがないため、アニメーションかスクリプトが設定するまで何とも衝突しません</translation>
    </message>
    <message>
        <source>Against a second scene</source>
        <translation>2 つ目のシーンと対戦</translation>
    </message>
    <message>
        <source>this file is in %1&apos;s format, which is not read. Have the game print a line for each box in each frame, under the header frame,name,x,y,w,h, and open that log</source>
        <translation>このファイルは %1 の形式で、読み込みには対応していません。見出し frame,name,x,y,w,h に続けて、各フレームのボックスを 1 行ずつゲームから出力し、そのログを開いてください</translation>
    </message>
    <message>
        <source>a spring arm places it when the game runs</source>
        <translation>ゲームの実行時にスプリングアームが配置します</translation>
    </message>
    <message>
        <source>untestable shapes</source>
        <translation>判定できないシェイプ</translation>
    </message>
    <message>
        <source>Godot cannot test one concave shape against another</source>
        <translation>Godot は凹形シェイプどうしを判定できません</translation>
    </message>
    <message>
        <source>Godot cannot test these separation rays or world boundaries against each other</source>
        <translation>Godot はこれらの分離レイやワールド境界どうしを判定できません</translation>
    </message>
    <message>
        <source>Give one of them a convex shape, or a polygon whose Build Mode is Solids.</source>
        <translation>どちらかを凸形シェイプか、Build Mode が Solids のポリゴンにしてください。</translation>
    </message>
    <message>
        <source>no row could be read. In this one, %1</source>
        <translation>読み込めた行がありません。この行の問題: %1</translation>
    </message>
    <message>
        <source>no line holds a box, such as {&quot;frame&quot;: 0, &quot;name&quot;: &quot;a&quot;, &quot;x&quot;: 0, &quot;y&quot;: 0, &quot;w&quot;: 1, &quot;h&quot;: 1}</source>
        <translation>{&quot;frame&quot;: 0, &quot;name&quot;: &quot;a&quot;, &quot;x&quot;: 0, &quot;y&quot;: 0, &quot;w&quot;: 1, &quot;h&quot;: 1} のような、ボックスを含む行がありません</translation>
    </message>
    <message>
        <source>no column gives a frame or a time, so all rows are in one frame. If this is a log over time, name that column “frame” or “time”</source>
        <translation>フレームや時刻を示す列がないため、すべての行を 1 つのフレームとして扱います。時間に沿ったログなら、その列の名前を「frame」か「time」にしてください</translation>
    </message>
    <message>
        <source>boxes keep missing from frames, as if each row had a time of its own. Only rows with equal times are compared, so log one time for each frame, or a column “frame”</source>
        <translation>ボックスがたびたびフレームから抜けています。行ごとに時刻が異なるようです。比較するのは時刻が等しい行だけなので、フレームごとに 1 つの時刻を記録するか、列「frame」を記録してください</translation>
    </message>
    <message>
        <source>“%1” stands for several boxes in one frame, so they are not followed from frame to frame. Give each box a “name” or an “id” of its own</source>
        <translation>「%1」は 1 つのフレーム内で複数のボックスを指すため、フレームをまたいで追跡しません。ボックスごとに固有の「name」か「id」を付けてください</translation>
    </message>
    <message>
        <source>“%1” has a new id, so it is taken for a new box and is not swept from the old one&apos;s place</source>
        <translation>「%1」の id が変わったため、新しいボックスとして扱い、前のボックスの位置からのすり抜けは調べません</translation>
    </message>
    <message>
        <source>“%1” is not one plain box</source>
        <translation>「%1」は 1 つの単純なボックスではありません</translation>
    </message>
    <message>
        <source>“%1” reads two ways: as a corner and a size, or as two corners. Log “position” and “size”, or “min” and “max”</source>
        <translation>「%1」は 2 通りに読めます。角とサイズとも、2 つの角とも取れます。「position」と「size」か、「min」と「max」を記録してください</translation>
    </message>
    <message>
        <source>“%1” is less than “%2”. If the last two numbers are a width and a height, name the columns x, y, w and h</source>
        <translation>「%1」が「%2」より小さくなっています。後ろの 2 つの数値が幅と高さなら、列名を x、y、w、h にしてください</translation>
    </message>
    <message>
        <source>%1: “%2” is earlier than frames that have already been shown</source>
        <translation>%1: 「%2」は、すでに表示したフレームより前の時刻です</translation>
    </message>
    <message>
        <source>%1: “%2” is not a time</source>
        <translation>%1: 「%2」は時刻ではありません</translation>
    </message>
    <message>
        <source>%1: “%2” is not a time, so this box is in every frame</source>
        <translation>%1: 「%2」は時刻ではないため、このボックスはすべてのフレームにあるものとします</translation>
    </message>
    <message>
        <source>this line holds no box, and is ignored</source>
        <translation>この行にはボックスがないため、無視します</translation>
    </message>
    <message>
        <source>this line holds no box, and is ignored. There are %L1 such lines</source>
        <translation>この行にはボックスがないため、無視します。このような行は %L1 行あります</translation>
    </message>
    <message>
        <source>“%1” holds no box, and is ignored</source>
        <translation>「%1」にはボックスがないため、無視します</translation>
    </message>
    <message>
        <source>it has hits but no box</source>
        <translation>hits はありますが、ボックスがありません</translation>
    </message>
    <message>
        <source>%1: “%2” is ignored. It takes two groups, such as attack,hurt</source>
        <translation>%1: 「%2」は無視します。attack,hurt のように 2 つのグループを指定してください</translation>
    </message>
    <message>
        <source>The scan found no such disagreement.</source>
        <translation>スキャンでは該当する食い違いは見つかりませんでした。</translation>
    </message>
    <message>
        <source>The recording has no note.</source>
        <translation>この記録にはメモがありません。</translation>
    </message>
    <message>
        <source>the shapes are %1 apart</source>
        <translation>形状どうしは %1 離れています</translation>
    </message>
    <message>
        <source>they are %1 apart on %2</source>
        <translation>%2 で %1 離れています</translation>
    </message>
    <message>
        <source>they miss on %1</source>
        <translation>%1 でミスです</translation>
    </message>
    <message>
        <source>“%1” is not there</source>
        <translation>「%1」がいません</translation>
    </message>
    <message>
        <source>a box is invalid</source>
        <translation>ボックスが無効です</translation>
    </message>
    <message>
        <source>a filter keeps them apart: %1</source>
        <translation>フィルターで除外されます: %1</translation>
    </message>
    <message>
        <source>Their bounding boxes overlap.</source>
        <translation>バウンディングボックスは重なっています。</translation>
    </message>
    <message>
        <source>They have passed through each other since the frame before.</source>
        <translation>前のフレームからの間にすり抜けています。</translation>
    </message>
    <message>
        <source>The game reported a hit in frame %1, but %2.</source>
        <translation>ゲームはフレーム %1 でヒットを報告しましたが、%2。</translation>
    </message>
    <message>
        <source>The game reported a hit in frames %1 to %2, but in frame %1 %3.</source>
        <translation>ゲームはフレーム %1〜%2 でヒットを報告しましたが、フレーム %1 では %3。</translation>
    </message>
    <message>
        <source>They hit one frame later.</source>
        <translation>1 フレーム後にはヒットします。</translation>
    </message>
    <message>
        <source>They hit one frame after frame %1.</source>
        <translation>フレーム %1 の次のフレームではヒットします。</translation>
    </message>
    <message>
        <source>phantom</source>
        <translation>幻のヒット</translation>
    </message>
    <message>
        <source>unreported</source>
        <translation>未報告</translation>
    </message>
    <message>
        <source>late</source>
        <translation>遅れ</translation>
    </message>
    <message>
        <source>They hit from frame %1, but the game first reported it in frame %2.</source>
        <translation>フレーム %1 からヒットしていますが、ゲームが最初に報告したのはフレーム %2 です。</translation>
    </message>
    <message>
        <source>They hit in frame %1, but the game reported nothing.</source>
        <translation>フレーム %1 でヒットしていますが、ゲームは何も報告していません。</translation>
    </message>
    <message>
        <source>They hit in frames %1 to %2, but the game reported nothing.</source>
        <translation>フレーム %1〜%2 でヒットしていますが、ゲームは何も報告していません。</translation>
    </message>
    <message>
        <source>In frame %1 they only touch on %2.</source>
        <translation>フレーム %1 では %2 で接しているだけです。</translation>
    </message>
    <message>
        <source>“hits” names “%1”, which is no box, so that report is not checked</source>
        <translation>「hits」にある「%1」というボックスはないため、この報告は照合しません</translation>
    </message>
    <message>
        <source>reports %1</source>
        <translation>報告: %1</translation>
    </message>
    <message>
        <source>A click hides or shows “%1” and its hits</source>
        <translation>クリックで「%1」とそのヒットの表示を切り替えます</translation>
    </message>
    <message>
        <source>View ▸ Groups has every group</source>
        <translation>すべてのグループは 表示 ▸ グループ にあります</translation>
    </message>
    <message>
        <source>╍ other hits</source>
        <translation>╍ ほかのヒット</translation>
    </message>
    <message>
        <source>game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>disagree</source>
        <translation>食い違い</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Neither A nor B has such a number in these frames</source>
        <translation>これらのフレームでは、A にも B にもその数値がありません</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>ドラッグ</translation>
    </message>
    <message>
        <source>Orbit. In a flat scene, move a box or pan</source>
        <translation>視点を回します。2D のシーンではボックスの移動かパン</translation>
    </message>
    <message>
        <source>Shift-drag, right-drag</source>
        <translation>Shift+ドラッグ、右ドラッグ</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>パン</translation>
    </message>
    <message>
        <source>Wheel, + and −</source>
        <translation>ホイール、+ と −</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Click, A, B</source>
        <translation>クリック、A、B</translation>
    </message>
    <message>
        <source>Select a box; Esc deselects it</source>
        <translation>ボックスを選択します。Esc で解除</translation>
    </message>
    <message>
        <source>Click a faint box</source>
        <translation>薄いボックスをクリック</translation>
    </message>
    <message>
        <source>Make it B; with Ctrl, A</source>
        <translation>B にします。Ctrl を押しながらなら A</translation>
    </message>
    <message>
        <source>Click a group in the legend</source>
        <translation>凡例のグループをクリック</translation>
    </message>
    <message>
        <source>Hide or show it</source>
        <translation>表示と非表示を切り替えます</translation>
    </message>
    <message>
        <source>Drag an opponent</source>
        <translation>相手をドラッグ</translation>
    </message>
    <message>
        <source>Move the second file into place</source>
        <translation>2 つ目のファイルの位置を動かします</translation>
    </message>
    <message>
        <source>Drag an arrow</source>
        <translation>矢印をドラッグ</translation>
    </message>
    <message>
        <source>Move the selected box or shape</source>
        <translation>選択したボックスや形状を動かします</translation>
    </message>
    <message>
        <source>Hollow knobs</source>
        <translation>白抜きのつまみ</translation>
    </message>
    <message>
        <source>Move a face, a radius, a capsule&apos;s end or a vertex</source>
        <translation>面、半径、カプセルの端、頂点を動かします</translation>
    </message>
    <message>
        <source>Knob on a curved arrow</source>
        <translation>曲がった矢印のつまみ</translation>
    </message>
    <message>
        <source>Turn a box that has a rotation. It snaps to multiples of 15°</source>
        <translation>回転を持つボックスを回します。15° の倍数に吸着します</translation>
    </message>
    <message>
        <source>Esc during a drag</source>
        <translation>ドラッグ中に Esc</translation>
    </message>
    <message>
        <source>Cancel the drag</source>
        <translation>ドラッグを取り消します</translation>
    </message>
    <message>
        <source>Arrow keys, Page Up, Page Down</source>
        <translation>矢印キー、Page Up、Page Down</translation>
    </message>
    <message>
        <source>Nudge the selected box; ten steps with Shift. With none selected, orbit</source>
        <translation>選択したボックスを少し動かします。Shift で 10 ステップ。未選択なら視点を回します</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>スペース</translation>
    </message>
    <message>
        <source>Play or pause a recording. In a lesson, go on</source>
        <translation>記録を再生、一時停止します。レッスンでは先へ進みます</translation>
    </message>
    <message>
        <source>Left, Right, Home, End</source>
        <translation>左、右、Home、End</translation>
    </message>
    <message>
        <source>On the lanes, step through the frames; ten with Shift</source>
        <translation>レーン上でフレームを移動します。Shift で 10 フレーム</translation>
    </message>
    <message>
        <source>On the lanes, zoom</source>
        <translation>レーン上でズームします</translation>
    </message>
    <message>
        <source>Bars on a card</source>
        <translation>カードのバー</translation>
    </message>
    <message>
        <source>Drag a bar or its end. Left and Right nudge on a focused card</source>
        <translation>バーやその端をドラッグします。フォーカスのあるカードでは左右キーで少し動かします</translation>
    </message>
    <message>
        <source>List under a name</source>
        <translation>名前の下のリスト</translation>
    </message>
    <message>
        <source>Choose the shape, or add a rotation, layers or an on/off switch</source>
        <translation>形状を選ぶか、回転、レイヤー、オン/オフのスイッチを追加します</translation>
    </message>
    <message>
        <source>Enter, F2, Delete</source>
        <translation>Enter、F2、Delete</translation>
    </message>
    <message>
        <source>In a list, choose the row, rename its box, or delete it</source>
        <translation>リストで行を選ぶ、ボックスの名前を変える、削除する</translation>
    </message>
    <message>
        <source>Drag between panels</source>
        <translation>パネルの間をドラッグ</translation>
    </message>
    <message>
        <source>Resize a panel, or fold it away</source>
        <translation>パネルの大きさを変えるか、折りたたみます</translation>
    </message>
    <message>
        <source>In the view</source>
        <translation>ビューで</translation>
    </message>
    <message>
        <source>In the panels</source>
        <translation>パネルで</translation>
    </message>
    <message>
        <source>&amp;Groups</source>
        <translation>グループ(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Find a box</source>
        <translation>ボックスを検索(&amp;F)</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>パネル(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Left column</source>
        <translation>左の列(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation>Ctrl+[</translation>
    </message>
    <message>
        <source>&amp;Right column</source>
        <translation>右の列(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation>Ctrl+]</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>タイムライン(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>&amp;Usual sizes</source>
        <translation>標準の大きさ(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Only the view</source>
        <translation>ビューのみ(&amp;O)</translation>
    </message>
    <message>
        <source>There is no list of boxes to search.</source>
        <translation>検索できるボックスのリストがありません。</translation>
    </message>
    <message>
        <source>Plot min %1</source>
        <translation>グラフ: %1 の最小</translation>
    </message>
    <message>
        <source>Plot size on %1</source>
        <translation>グラフ: %1 のサイズ</translation>
    </message>
    <message>
        <source>Plot %1</source>
        <translation>グラフ: %1</translation>
    </message>
    <message>
        <source>Plot gaps</source>
        <translation>グラフ: すき間</translation>
    </message>
    <message>
        <source>No plot</source>
        <translation>グラフなし</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Plot a number of A and B under the lanes, or their gap on each axis</source>
        <translation>A と B の数値や各軸のすき間を、レーンの下にグラフで表示します</translation>
    </message>
    <message>
        <source>Disagreements: %L1.</source>
        <translation>食い違い: %L1。</translation>
    </message>
    <message>
        <source>Filtered by group.</source>
        <translation>グループで絞り込み中。</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>再生/一時停止 (スペース)</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Pause on disagreement</source>
        <translation>食い違いで停止</translation>
    </message>
    <message>
        <source>Jump only within this pair</source>
        <translation>このペアだけを対象に移動</translation>
    </message>
    <message>
        <source>Trails of A and B</source>
        <translation>A と B の軌跡</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Camera follows %1</source>
        <translation>カメラが %1 を追う</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>Next disagreement</source>
        <translation>次の食い違い</translation>
    </message>
    <message>
        <source>Disagreement</source>
        <translation>食い違い</translation>
    </message>
    <message>
        <source>Next note</source>
        <translation>次のメモ</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Drag to resize or fold away. A double click restores the usual size</source>
        <translation>ドラッグで大きさを変えるか折りたたみます。ダブルクリックで標準の大きさに戻ります</translation>
    </message>
    <message>
        <source>the shapes are only touching</source>
        <translation>形状どうしは接しているだけです</translation>
    </message>
    <message>
        <source>they are only touching on %1</source>
        <translation>%1 で接しているだけです</translation>
    </message>
    <message>
        <source>no name comes twice and the times do not look like frames, so all rows are taken as one frame</source>
        <translation>同じ名前が 2 回現れず、時刻もフレームを表していないようなので、すべての行を 1 つのフレームとして扱います</translation>
    </message>
    <message>
        <source>the rows are put into frames by their times, but no name comes twice, so no box is followed from frame to frame</source>
        <translation>行を時刻でフレームに分けましたが、同じ名前が 2 回現れないため、フレームをまたいで追跡できるボックスはありません</translation>
    </message>
    <message>
        <source>only the first %1 other columns are kept</source>
        <translation>その他の列は、最初の %1 列だけを保持します</translation>
    </message>
    <message>
        <source>its time cannot be read</source>
        <translation>時刻を読み取れません</translation>
    </message>
    <message>
        <source>In a lesson, go back</source>
        <translation>レッスンで前に戻ります</translation>
    </message>
    <message>
        <source>In a lesson, go on</source>
        <translation>レッスンで先へ進みます</translation>
    </message>
    <message>
        <source>When presenting, go back or on; Esc ends it</source>
        <translation>発表中は前後に移動します。Esc で終了</translation>
    </message>
    <message>
        <source>“%1” looks like part of a second box, which is not judged. Give each box a row of its own</source>
        <translation>「%1」は 2 つ目のボックスの一部に見えますが、判定されません。ボックスごとに 1 行にしてください</translation>
    </message>
    <message>
        <source>“%1” is not added to “%2”, which is taken as a place in the world. If the box is an offset from its owner, log their sum</source>
        <translation>「%1」は「%2」に加算されず、後者をワールド座標として扱います。ボックスが持ち主からのオフセットなら、合計を記録してください</translation>
    </message>
    <message>
        <source>“%1” gives the frames, but goes back here while “%2” does not. If it counts something else, such as a sprite&apos;s frames, rename it</source>
        <translation>「%1」をフレームとして扱いますが、ここで戻っています（「%2」は戻っていません）。スプライトのコマなど別のものを数えているなら、名前を変えてください</translation>
    </message>
    <message>
        <source>A division of whole numbers drops its remainder.</source>
        <translation>整数どうしの割り算は、余りを切り捨てました。</translation>
    </message>
    <message>
        <source>A division of whole numbers keeps its fraction.</source>
        <translation>整数どうしの割り算は、小数部を残しました。</translation>
    </message>
    <message>
        <source>What looks like a comment was read too.</source>
        <translation>コメントに見える部分も読み取りました。</translation>
    </message>
    <message>
        <source>“%1” holds %2 shapes. Give one</source>
        <translation>「%1」には形状が %2 個あります。1 つにしてください</translation>
    </message>
    <message>
        <source>The position&apos;s z was not used, because the size has none.</source>
        <translation>サイズに z がないため、位置の z は使いませんでした。</translation>
    </message>
    <message>
        <source>“%1” is a variable, whose value the text does not give. Put its number there</source>
        <translation>「%1」は変数で、その値がテキストにありません。数値に置き換えてください</translation>
    </message>
    <message>
        <source>“%1” cannot be worked out. Put its number there</source>
        <translation>「%1」は計算できません。数値に置き換えてください</translation>
    </message>
    <message>
        <source>the box&apos;s corner</source>
        <translation>ボックスの角</translation>
    </message>
    <message>
        <source>the box&apos;s centre</source>
        <translation>ボックスの中心</translation>
    </message>
    <message>
        <source>The rotation is taken as radians about %1.</source>
        <translation>回転は、%1まわりのラジアンとして扱います。</translation>
    </message>
    <message>
        <source>The rotation is taken as degrees about %1.</source>
        <translation>回転は、%1まわりの度数として扱います。</translation>
    </message>
    <message>
        <source>The box is turned about %1.</source>
        <translation>%1まわりに回転させます。</translation>
    </message>
    <message>
        <source>“%1” starts like a box, but is cut short</source>
        <translation>「%1」はボックスのように始まりますが、途中で切れています</translation>
    </message>
    <message>
        <source>in “%1”, %2</source>
        <translation>「%1」の中で、%2</translation>
    </message>
    <message>
        <source>“%1” has too few or too many numbers for its type</source>
        <translation>「%1」は、その型に対して数値の個数が合いません</translation>
    </message>
    <message>
        <source>“%1” was applied.</source>
        <translation>「%1」を適用しました。</translation>
    </message>
    <message>
        <source>“%1” was not applied, and may change the shape.</source>
        <translation>「%1」は適用していません。これで形状が変わる可能性があります。</translation>
    </message>
    <message>
        <source>The bottom is taken as the smaller y.</source>
        <translation>bottom は y の小さい側として扱います。</translation>
    </message>
    <message>
        <source>An object with a gid stands on its y, so it reaches up from there.</source>
        <translation>gid のあるオブジェクトは y が下端なので、そこから上に伸びます。</translation>
    </message>
    <message>
        <source>“%1” does not agree with the other fields, and was not used.</source>
        <translation>「%1」はほかのフィールドと合わないため、使いませんでした。</translation>
    </message>
    <message>
        <source>“%1” does not say which position goes with which size. Paste one box at a time</source>
        <translation>「%1」では、どの位置とどのサイズが組になるか分かりません。ボックスを 1 つずつ貼り付けてください</translation>
    </message>
    <message>
        <source>Something else could not be read: %1.</source>
        <translation>ほかに読み取れないものがありました: %1。</translation>
    </message>
    <message>
        <source>Not used: %1, and %2 more with numbers.</source>
        <translation>使わなかった部分: %1、ほかに数値を含む %2 か所。</translation>
    </message>
    <message>
        <source>Not used: %1.</source>
        <translation>使わなかった部分: %1。</translation>
    </message>
    <message>
        <source>The numbers in comments were not used.</source>
        <translation>コメント内の数値は使いませんでした。</translation>
    </message>
    <message>
        <source>Its ends were the wrong way round, and were put in order. Many libraries leave them so, and then miss.</source>
        <translation>両端が逆だったので並べ替えました。多くのライブラリは並べ替えず、ミスと判定します。</translation>
    </message>
    <message>
        <source>%1. Paste them one at a time, then choose the rule</source>
        <translation>%1。1 つずつ貼り付けてから、ルールを選んでください</translation>
    </message>
    <message>
        <source>The text holds %1 shapes. A and B are %2 and %3; choose others in the list.</source>
        <translation>テキストには形状が %1 個あります。A と B は %2 と %3 です。ほかの形状は一覧から選べます。</translation>
    </message>
    <message>
        <source>switch the reading</source>
        <translation>読み方の切り替え</translation>
    </message>
    <message>
        <source>Depends on the reading. %1</source>
        <translation>読み方次第です。%1</translation>
    </message>
    <message>
        <source>Read it so</source>
        <translation>その読み方にする</translation>
    </message>
    <message>
        <source>This engine rounds each end to a whole pixel.</source>
        <translation>このエンジンは両端を整数のピクセルに丸めます。</translation>
    </message>
    <message>
        <source>A and B are the same shape at the origin. Both may be in their owners&apos; local space, or were never moved into place.</source>
        <translation>A と B は原点にある同じ形状です。どちらも持ち主のローカル座標のままか、まだ配置されていない可能性があります。</translation>
    </message>
    <message>
        <source>Any program</source>
        <translation>汎用</translation>
    </message>
    <message>
        <source>Game engines</source>
        <translation>ゲームエンジン</translation>
    </message>
    <message>
        <source>C and C++</source>
        <translation>C と C++</translation>
    </message>
    <message>
        <source>Java and .NET</source>
        <translation>Java と .NET</translation>
    </message>
    <message>
        <source>JavaScript and Python</source>
        <translation>JavaScript と Python</translation>
    </message>
    <message>
        <source>ends rounded to whole pixels</source>
        <translation>両端を整数ピクセルに丸める</translation>
    </message>
    <message>
        <source>%1 with the slip: %2</source>
        <translation>取り違えた場合の %1: %2</translation>
    </message>
    <message>
        <source>the numbers are a corner and a size</source>
        <translation>数値が角とサイズ</translation>
    </message>
    <message>
        <source>the numbers are min and max</source>
        <translation>数値が最小と最大</translation>
    </message>
    <message>
        <source>position is the centre</source>
        <translation>位置が中心</translation>
    </message>
    <message>
        <source>the numbers are a centre and a half-size</source>
        <translation>数値が中心と半サイズ</translation>
    </message>
    <message>
        <source>the numbers are a centre and a radius</source>
        <translation>数値が中心と半径</translation>
    </message>
    <message>
        <source>the last number is the diameter</source>
        <translation>最後の数値が直径</translation>
    </message>
    <message>
        <source>position is the corner of the square around the circle</source>
        <translation>位置が円を囲む正方形の角</translation>
    </message>
    <message>
        <source>the angle is in radians</source>
        <translation>角度の単位がラジアン</translation>
    </message>
    <message>
        <source>the angle is in degrees</source>
        <translation>角度の単位が度</translation>
    </message>
    <message>
        <source>the box turns about its corner</source>
        <translation>回転の軸がボックスの角</translation>
    </message>
    <message>
        <source>the box turns about its centre</source>
        <translation>回転の軸がボックスの中心</translation>
    </message>
    <message>
        <source>division drops the remainder</source>
        <translation>割り算が切り捨て</translation>
    </message>
    <message>
        <source>division keeps the fraction</source>
        <translation>割り算が小数あり</translation>
    </message>
    <message>
        <source> and </source>
        <translation>で、</translation>
    </message>
    <message>
        <source>for %1 %2</source>
        <translation>%1 の%2</translation>
    </message>
    <message>
        <source>the numbers are exact, and no engine&apos;s</source>
        <translation>数値がエンジンによらない厳密な値</translation>
    </message>
    <message>
        <source>this is %1</source>
        <translation>これが %1</translation>
    </message>
    <message>
        <source>%1, as in %2</source>
        <translation>%2 のように%1</translation>
    </message>
    <message>
        <source>the corner is taken for the centre</source>
        <translation>角を中心と取り違える</translation>
    </message>
    <message>
        <source>the centre is taken for the corner</source>
        <translation>中心を角と取り違える</translation>
    </message>
    <message>
        <source>the size is taken for the half-size</source>
        <translation>サイズを半サイズと取り違える</translation>
    </message>
    <message>
        <source>the half-size is taken for the size</source>
        <translation>半サイズをサイズと取り違える</translation>
    </message>
    <message>
        <source>max is taken for the size</source>
        <translation>最大をサイズと取り違える</translation>
    </message>
    <message>
        <source>the size is taken for max</source>
        <translation>サイズを最大と取り違える</translation>
    </message>
    <message>
        <source>the radius is taken for the diameter</source>
        <translation>半径を直径と取り違える</translation>
    </message>
    <message>
        <source>the diameter is taken for the radius</source>
        <translation>直径を半径と取り違える</translation>
    </message>
    <message>
        <source>y up is taken for y down, so the height runs the other way</source>
        <translation>y の上下を取り違え、高さが逆向きに伸びる</translation>
    </message>
    <message>
        <source>y up is taken for y down, so y changes its sign</source>
        <translation>y の上下を取り違え、y の符号が変わる</translation>
    </message>
    <message>
        <source>the fractions are cut off</source>
        <translation>小数部が切り捨てられる</translation>
    </message>
    <message>
        <source>the rotation is left out</source>
        <translation>回転が無視される</translation>
    </message>
    <message>
        <source>Read %1 as a %2, where %3.</source>
        <translation>%1 を、%3の%2として読み取りました。</translation>
    </message>
    <message>
        <source>If %1, they hit.</source>
        <translation>%1ならヒットします。</translation>
    </message>
    <message>
        <source>If %1, they miss.</source>
        <translation>%1ならミスです。</translation>
    </message>
    <message>
        <source>The answer is the same if %1.</source>
        <translation>%1でも答えは同じです。</translation>
    </message>
    <message>
        <source>The answer is the same under %1 other readings.</source>
        <translation>ほかの %1 通りの読み方でも答えは同じです。</translation>
    </message>
    <message>
        <source>As if %1</source>
        <translation>%1として</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>両方</translation>
    </message>
    <message>
        <source>There is no verdict for a slip to flip.</source>
        <translation>取り違えで変わる判定がありません。</translation>
    </message>
    <message>
        <source>No slip in the shapes flips this verdict, because a filter decides it.</source>
        <translation>フィルターで決まっているため、形状の取り違えではこの判定は変わりません。</translation>
    </message>
    <message>
        <source>None of the common slips flips this verdict.</source>
        <translation>よくある取り違えでは、この判定は変わりません。</translation>
    </message>
    <message>
        <source>A game would see a miss with any one of these slips.</source>
        <translation>次の取り違えが 1 つでもあると、ゲームではミスになります。</translation>
    </message>
    <message>
        <source>A game would see a hit with any one of these slips.</source>
        <translation>次の取り違えが 1 つでもあると、ゲームではヒットになります。</translation>
    </message>
    <message>
        <source>Enter, double-click</source>
        <translation>Enter、ダブルクリック</translation>
    </message>
    <message>
        <source>In the list of slips, give A and B the slip&apos;s shapes</source>
        <translation>取り違えの一覧で、その形状を A と B に適用</translation>
    </message>
    <message>
        <source>R&amp;ead the pasted text</source>
        <translation>貼り付けたテキストの読み方(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;What if…</source>
        <translation>もしも(&amp;W)…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Find a rule</source>
        <translation>ルールを検索</translation>
    </message>
    <message>
        <source>No verdict to compare with</source>
        <translation>比較する判定がありません</translation>
    </message>
    <message>
        <source>No rule disagrees</source>
        <translation>異なるルールはありません</translation>
    </message>
    <message>
        <source>Rules that disagree: %1</source>
        <translation>答えが異なるルール: %1</translation>
    </message>
    <message>
        <source>Slips that would flip the verdict</source>
        <translation>判定を変える取り違え</translation>
    </message>
    <message>
        <source>Close the list of slips</source>
        <translation>取り違えの一覧を閉じる</translation>
    </message>
    <message>
        <source>Point at one to see it.</source>
        <translation>ポイントすると表示されます。</translation>
    </message>
    <message>
        <source>apply a slip</source>
        <translation>取り違えの適用</translation>
    </message>
    <message>
        <source>Read %1 as %2.</source>
        <translation>%1 を %2 として読み取りました。</translation>
    </message>
    <message>
        <source>“%1” is taken as decimal, although C and Java take it as octal.</source>
        <translation>「%1」は 10 進数として扱いますが、C や Java では 8 進数です。</translation>
    </message>
    <message>
        <source>“%1” is an ellipse, and Hitscope has only circles</source>
        <translation>「%1」は楕円ですが、Hitscope が扱えるのは円だけです</translation>
    </message>
    <message>
        <source>“%1” asks whether one holds the other. Hitscope says whether they overlap.</source>
        <translation>「%1」は一方が他方を含むかを調べます。Hitscope が答えるのは重なるかどうかです。</translation>
    </message>
    <message>
        <source>The last argument of “%1” was not used, and may make touching count.</source>
        <translation>「%1」の最後の引数は使いませんでした。これで接触がヒットになる場合があります。</translation>
    </message>
    <message>
        <source>Many libraries count a point on a box&apos;s low edges, and not on its high ones.</source>
        <translation>多くのライブラリは、小さい側の辺上の点は含め、大きい側の辺上の点は含めません。</translation>
    </message>
    <message>
        <source>it is not mirrored with its owner, if that stands at x = %1</source>
        <translation>持ち主が x = %1 にいるとして、一緒に反転していない</translation>
    </message>
    <message>
        <source>The columns that are no part of a box were not used.</source>
        <translation>ボックスに関係しない列は使いませんでした。</translation>
    </message>
    <message>
        <source>the file is cut short inside its scene</source>
        <translation>ファイルがシーンの途中で切れています</translation>
    </message>
    <message>
        <source>the GIF is cut short or damaged at byte %1</source>
        <translation>GIF が %1 バイト目で切れているか壊れています</translation>
    </message>
    <message>
        <source>it carries no scene. Hitscope embeds one in each figure, unless --no-embed is given</source>
        <translation>シーンが入っていません。--no-embed を付けない限り、Hitscope はどの図にもシーンを埋め込みます</translation>
    </message>
    <message>
        <source>a note needs &quot;text&quot; and &quot;at&quot;</source>
        <translation>注記には &quot;text&quot; と &quot;at&quot; が必要です</translation>
    </message>
    <message>
        <source>an offset is at most %1 pixels</source>
        <translation>offset は %1 ピクセルまでです</translation>
    </message>
    <message>
        <source>a scene holds at most %1 notes</source>
        <translation>1 つのシーンに置ける注記は %1 個までです</translation>
    </message>
    <message>
        <source>“notes” is kept but not drawn: %1</source>
        <translation>「notes」は保持されますが描かれません: %1</translation>
    </message>
    <message>
        <source>the figure has %1 panels, and this is the first. --panel N chooses another</source>
        <translation>この図には %1 枚のパネルがあり、これは 1 枚目です。ほかのパネルは --panel N で選べます</translation>
    </message>
    <message>
        <source>An animation in which the camera goes around. %1</source>
        <translation>カメラが周りを回るアニメーション。%1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注記: %1</translation>
    </message>
    <message>
        <source>a GIF plays at most %1 frames a second. A web page can play more</source>
        <translation>GIF で再生できるのは毎秒 %1 フレームまでです。ウェブページならそれ以上も再生できます</translation>
    </message>
    <message>
        <source>the layout window shows the window as it is, so it takes no panels, labels, parts, colours or theme auto</source>
        <translation>レイアウト window はウィンドウをそのまま写すので、パネル、ラベル、部品、色、テーマ auto は指定できません</translation>
    </message>
    <message>
        <source>a figure holds at most %1 panels</source>
        <translation>1 つの図に置けるパネルは %1 枚までです</translation>
    </message>
    <message>
        <source>Panel %1. %2</source>
        <translation>パネル %1。%2</translation>
    </message>
    <message>
        <source>no font named “%1” is installed</source>
        <translation>「%1」という名前のフォントはインストールされていません</translation>
    </message>
    <message>
        <source>a range of frames needs a GIF, a web page or the layout timeline</source>
        <translation>フレームの範囲には GIF、ウェブページ、またはレイアウト timeline が必要です</translation>
    </message>
    <message>
        <source>%1 has no verdict between whole numbers, so the motion cannot be smooth</source>
        <translation>%1 は整数の間では判定できないため、滑らかには動かせません</translation>
    </message>
    <message>
        <source>only B turns, and it is round, so nothing would change</source>
        <translation>回転するのは B だけですが、B は丸いので何も変わりません</translation>
    </message>
    <message>
        <source>B is flat, so it turns about z only</source>
        <translation>B は平面の図形なので、z 軸の周りにしか回転できません</translation>
    </message>
    <message>
        <source>an orbit needs a 3D scene, in the layout full or view</source>
        <translation>カメラの周回には、レイアウト full または view の 3D シーンが必要です</translation>
    </message>
    <message>
        <source>B is invalid once it turns: %1</source>
        <translation>回転すると B が無効になります: %1</translation>
    </message>
    <message>
        <source>The colour of %1: a CSS name, or #RRGGBB</source>
        <translation>%1 の色: CSS の色名、または #RRGGBB</translation>
    </message>
    <message>
        <source>a colour, such as teal or #0072b2</source>
        <translation>teal や #0072b2 のような色</translation>
    </message>
    <message>
        <source>one angle or three, such as 90 or 0,90,0</source>
        <translation>90 や 0,90,0 のような 1 つまたは 3 つの角度</translation>
    </message>
    <message>
        <source>Numbers or symbols</source>
        <translation>数値または記号</translation>
    </message>
    <message>
        <source>Leave out all, none, or a list of: %1</source>
        <translation>省く部品。all、none、または次の並び: %1</translation>
    </message>
    <message>
        <source>Draw these parts, even if all are hidden</source>
        <translation>すべてを隠した場合でも描く部品</translation>
    </message>
    <message>
        <source>An installed font</source>
        <translation>インストール済みのフォント</translation>
    </message>
    <message>
        <source>Move B there, as a GIF, a web page or numbered PNGs</source>
        <translation>B をそこへ動かし、GIF、ウェブページ、または連番の PNG にします</translation>
    </message>
    <message>
        <source>Turn B in an animation: about z, or as X,Y,Z about each axis</source>
        <translation>アニメーションで B を回転します。z 軸の周り、または X,Y,Z で各軸の周り</translation>
    </message>
    <message>
        <source>Take the camera this many degrees around, in an animation</source>
        <translation>アニメーションでカメラをこの角度だけ周回させます</translation>
    </message>
    <message>
        <source>Move between whole numbers too</source>
        <translation>整数の間も通って動かします</translation>
    </message>
    <message>
        <source>The frames that a GIF or a web page plays in a second</source>
        <translation>GIF やウェブページが 1 秒間に再生するフレーム数</translation>
    </message>
    <message>
        <source>How many panels stand side by side</source>
        <translation>横に並べるパネルの数</translation>
    </message>
    <message>
        <source>A title over all panels. With several FILEs, --title sets it</source>
        <translation>全パネルの上の見出し。FILE が複数のときは --title がこれを設定します</translation>
    </message>
    <message>
        <source>The size of all panels together. With several FILEs, --size sets it</source>
        <translation>全パネルを合わせた大きさ。FILE が複数のときは --size がこれを設定します</translation>
    </message>
    <message>
        <source>The frames of a recording that an animation or a timeline shows</source>
        <translation>アニメーションやタイムラインに表示する記録のフレーム</translation>
    </message>
    <message>
        <source>Some notes have no room</source>
        <translation>置く場所のない注記があります</translation>
    </message>
    <message>
        <source>Some notes point outside the picture</source>
        <translation>図の外を指す注記があります</translation>
    </message>
    <message>
        <source>same as the bounding boxes</source>
        <translation>バウンディングボックスと同じ</translation>
    </message>
    <message>
        <source>%1 ends where %2 starts</source>
        <translation>%1 の終わりが %2 の始まりと同じ位置です</translation>
    </message>
    <message>
        <source>%1 ends before %2 starts</source>
        <translation>%1 は %2 が始まる前に終わります</translation>
    </message>
    <message>
        <source>overlap</source>
        <translation>重なり</translation>
    </message>
    <message>
        <source>The shapes overlap.</source>
        <translation>形状は重なっています。</translation>
    </message>
    <message>
        <source>Their bounding boxes meet, but the shapes are apart.</source>
        <translation>バウンディングボックスは接していますが、形状は離れています。</translation>
    </message>
    <message>
        <source>Even their bounding boxes miss on %1.</source>
        <translation>バウンディングボックスでさえ %1 で離れています。</translation>
    </message>
    <message>
        <source>The centres are closer than the sum of the radii.</source>
        <translation>中心どうしの距離は半径の和より短いです。</translation>
    </message>
    <message>
        <source>The centres are further apart than the sum of the radii.</source>
        <translation>中心どうしの距離は半径の和より長いです。</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>注記の編集</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>注記の追加</translation>
    </message>
    <message>
        <source>The overlap</source>
        <translation>重なり</translation>
    </message>
    <message>
        <source>The gap</source>
        <translation>すき間</translation>
    </message>
    <message>
        <source>A point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>テキスト(&amp;T)</translation>
    </message>
    <message>
        <source>Points &amp;at</source>
        <translation>指す先(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Point</source>
        <translation>点(&amp;P)</translation>
    </message>
    <message>
        <source>A point is two or three numbers, such as 3, 4.</source>
        <translation>点は 3, 4 のような 2 つまたは 3 つの数です。</translation>
    </message>
    <message>
        <source>The pair has no such place now. The note shows whenever it has.</source>
        <translation>今のペアにはその場所がありません。できたときに注記が表示されます。</translation>
    </message>
    <message>
        <source>delete a note</source>
        <translation>注記の削除</translation>
    </message>
    <message>
        <source>edit a note</source>
        <translation>注記の編集</translation>
    </message>
    <message>
        <source>add a note</source>
        <translation>注記の追加</translation>
    </message>
    <message>
        <source>&amp;Find a clear place for it</source>
        <translation>空いている場所に自動で置く(&amp;F)</translation>
    </message>
    <message>
        <source>Notes belong to a scene. Save this frame as one, and open that.</source>
        <translation>注記はシーンに付けるものです。このフレームをシーンとして保存し、それを開いてください。</translation>
    </message>
    <message>
        <source>Add a &amp;note…</source>
        <translation>注記を追加(&amp;N)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Edit a no&amp;te</source>
        <translation>注記を編集(&amp;T)</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>目盛り</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>レール</translation>
    </message>
    <message>
        <source>Drop lines</source>
        <translation>補助線</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Bounding boxes</source>
        <translation>バウンディングボックス</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重なり</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>すき間</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>経路</translation>
    </message>
    <message>
        <source>Other boxes</source>
        <translation>ほかのボックス</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Letters A and B</source>
        <translation>文字 A と B</translation>
    </message>
    <message>
        <source>Pills</source>
        <translation>各軸の結果</translation>
    </message>
    <message>
        <source>Clauses</source>
        <translation>条件式</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>説明文</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>色を選ぶ</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>図</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部品</translation>
    </message>
    <message>
        <source>&amp;Labels</source>
        <translation>ラベル(&amp;L)</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>スタイル</translation>
    </message>
    <message>
        <source>Colour of &amp;A</source>
        <translation>A の色(&amp;A)</translation>
    </message>
    <message>
        <source>e.g. teal</source>
        <translation>例: teal</translation>
    </message>
    <message>
        <source>Colour of &amp;B</source>
        <translation>B の色(&amp;B)</translation>
    </message>
    <message>
        <source>e.g. #d98200</source>
        <translation>例: #d98200</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>フォント(&amp;F)</translation>
    </message>
    <message>
        <source>Frames a s&amp;econd</source>
        <translation>毎秒のフレーム数(&amp;E)</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>動き</translation>
    </message>
    <message>
        <source>&amp;Turn B by</source>
        <translation>B の回転(&amp;T)</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>&amp;Orbit by</source>
        <translation>カメラの周回(&amp;O)</translation>
    </message>
    <message>
        <source>Move between &amp;whole numbers</source>
        <translation>整数の間も通る(&amp;W)</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>パネル</translation>
    </message>
    <message>
        <source>Col&amp;umns</source>
        <translation>列の数(&amp;U)</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>These scenes stand beside this one, at the same scale and each with its own title.</source>
        <translation>これらのシーンを、同じ縮尺で、それぞれのタイトルを付けてこのシーンの隣に並べます。</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>追加(&amp;A)…</translation>
    </message>
    <message>
        <source>Add panels</source>
        <translation>パネルの追加</translation>
    </message>
    <message>
        <source>Scenes and figures</source>
        <translation>シーンと図</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>取り除く(&amp;R)</translation>
    </message>
    <message>
        <source>panels are stills</source>
        <translation>パネルは静止画です</translation>
    </message>
    <message>
        <source>an animation needs the format gif, html or png</source>
        <translation>アニメーションには形式 gif、html、png のいずれかが必要です</translation>
    </message>
    <message>
        <source>the theme auto needs the format svg or html</source>
        <translation>テーマ auto には形式 svg または html が必要です</translation>
    </message>
    <message>
        <source>Drag or double-click a note</source>
        <translation>注記をドラッグ、ダブルクリック</translation>
    </message>
    <message>
        <source>Move it, or edit it</source>
        <translation>移動、編集</translation>
    </message>
    <message>
        <source>drag a note</source>
        <translation>注記のドラッグ</translation>
    </message>
    <message>
        <source>a note&apos;s point is further out than any box can be</source>
        <translation>注記の点が、ボックスを置ける範囲の外にあります</translation>
    </message>
    <message>
        <source>the figure shows a recording, and carries only one frame of it</source>
        <translation>この図は記録を表していますが、入っているのはそのうち 1 フレームだけです</translation>
    </message>
    <message>
        <source>inside the other</source>
        <translation>相手の内側</translation>
    </message>
    <message>
        <source>the handout would replace the lesson itself</source>
        <translation>配布資料がレッスン自体を上書きしてしまいます</translation>
    </message>
    <message>
        <source>the name must end in .pdf, .html or .md</source>
        <translation>名前は .pdf、.html、.md のいずれかで終わる必要があります</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名前:</translation>
    </message>
    <message>
        <source>**Your answer:**</source>
        <translation>**答え:**</translation>
    </message>
    <message>
        <source>centre %1</source>
        <translation>中心 %1</translation>
    </message>
    <message>
        <source>✗ Not there yet. Try another place.</source>
        <translation>✗ まだです。別の位置を試しましょう。</translation>
    </message>
    <message>
        <source>Type a number.</source>
        <translation>数を入力してください。</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2, in steps of %3.</source>
        <translation>%1 から %2 までの数を、%3 刻みで入力してください。</translation>
    </message>
    <message>
        <source>Your score: %1 of %2</source>
        <translation>得点: %1 / %2</translation>
    </message>
    <message>
        <source>[Image left out: %1]</source>
        <translation>[省略した画像: %1]</translation>
    </message>
    <message>
        <source>Your answer:</source>
        <translation>答え:</translation>
    </message>
    <message>
        <source>Your B:</source>
        <translation>B の位置:</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>a step can have only one of predict, number:, choice: and task:</source>
        <translation>1 つのステップに書けるのは、predict、number:、choice:、task: のうち 1 つだけです</translation>
    </message>
    <message>
        <source>“%1” is %2 in this scene, not “%3”</source>
        <translation>このシーンの「%1」は %2 で、「%3」ではありません</translation>
    </message>
    <message>
        <source>a question needs two or more choices, and exactly one that is right. Choices: %1. Right in this scene: %2</source>
        <translation>問題には選択肢が 2 つ以上と、正解がちょうど 1 つ必要です。選択肢: %1。このシーンでの正解: %2</translation>
    </message>
    <message>
        <source>a solution is one finite shape</source>
        <translation>solution は有限の形状 1 つです</translation>
    </message>
    <message>
        <source>“%1” is not one of predict, number:, choice:, task:, solution:, show:, draw:, bug:, highlight:, ball:, settings</source>
        <translation>「%1」は predict、number:、choice:、task:、solution:、show:、draw:、bug:、highlight:、ball:、settings のいずれでもありません</translation>
    </message>
    <message>
        <source>a choice needs a text</source>
        <translation>選択肢には文が必要です</translation>
    </message>
    <message>
        <source>“%1” is no condition. Write one of %2, or an axis, alone or before one of %3. Any of them may follow “not”</source>
        <translation>「%1」は条件ではありません。%2 のいずれかを書くか、軸を単独で、または %3 のいずれかの前に書いてください。どれにも前に「not」を付けられます</translation>
    </message>
    <message>
        <source>float32: %1 to %2</source>
        <translation>float32: %1 から %2</translation>
    </message>
    <message>
        <source>pushed out</source>
        <translation>押し出した後</translation>
    </message>
    <message>
        <source>nearest point</source>
        <translation>最も近い点</translation>
    </message>
    <message>
        <source>the bug&apos;s %1</source>
        <translation>バグから見た %1</translation>
    </message>
    <message>
        <source>the bug sees only corners</source>
        <translation>バグには角しか見えない</translation>
    </message>
    <message>
        <source>wall at %1</source>
        <translation>%1 の壁</translation>
    </message>
    <message>
        <source>a = %1:  %2 + %3 = %4, between the walls</source>
        <translation>a = %1:  %2 + %3 = %4、壁の間</translation>
    </message>
    <message>
        <source>a = %1:  %2 + %3 = %4, outside</source>
        <translation>a = %1:  %2 + %3 = %4、壁の外</translation>
    </message>
    <message>
        <source>“%1” did not start: %2</source>
        <translation>「%1」を起動できませんでした: %2</translation>
    </message>
    <message>
        <source>stopped: it printed more than %1 MB</source>
        <translation>停止しました: 出力が %1 MB を超えました</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>クラッシュしました</translation>
    </message>
    <message>
        <source>it ended with status %1</source>
        <translation>終了ステータス %1 で終了しました</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>見つかったのは %1 です。</translation>
    </message>
    <message>
        <source>the program has no function “%1” that takes two boxes, or 8 or 12 numbers.</source>
        <translation>プログラムには、2 つのボックスか 8 個または 12 個の数を受け取る関数「%1」がありません。</translation>
    </message>
    <message>
        <source>several functions could be the test: %1. Choose one with --function NAME, or call it hit.</source>
        <translation>判定の候補が複数あります: %1。--function NAME で選ぶか、関数名を hit にしてください。</translation>
    </message>
    <message>
        <source>x is the centre</source>
        <translation>x は中心</translation>
    </message>
    <message>
        <source>the numbers are corner and size</source>
        <translation>数は角とサイズ</translation>
    </message>
    <message>
        <source>the numbers are centre and size</source>
        <translation>数は中心とサイズ</translation>
    </message>
    <message>
        <source>the numbers are centre and half-size</source>
        <translation>数は中心と半サイズ</translation>
    </message>
    <message>
        <source>It says miss for every pair.</source>
        <translation>どの組にもミスと答えています。</translation>
    </message>
    <message>
        <source>It says miss for every pair. Does it return its answer?</source>
        <translation>どの組にもミスと答えています。答えを return していますか？</translation>
    </message>
    <message>
        <source>It is wrong only where the two just touch. Use &lt; in every comparison, or &lt;= in every one.</source>
        <translation>間違うのは、ちょうど接触するときだけです。すべての比較を &lt; か &lt;= のどちらかにそろえてください。</translation>
    </message>
    <message>
        <source>it gives wrong answers</source>
        <translation>答えを間違えます</translation>
    </message>
    <message>
        <source>it always says miss</source>
        <translation>常にミスと答えます</translation>
    </message>
    <message>
        <source>it stops with an error</source>
        <translation>エラーで止まります</translation>
    </message>
    <message>
        <source>For information only: on fractions %1, and on negative sizes %2.</source>
        <translation>参考（採点には含みません）: 小数では%1。負のサイズでは%2。</translation>
    </message>
    <message>
        <source>it is right</source>
        <translation>正しく答えます</translation>
    </message>
    <message>
        <source>it answers as if the ends were sorted</source>
        <translation>両端を並べ替えた場合と同じ答えになります</translation>
    </message>
    <message>
        <source>In your names, %1 is: %2</source>
        <translation>プログラムでの名前で表した %1: %2</translation>
    </message>
    <message>
        <source>circles</source>
        <translation>円</translation>
    </message>
    <message>
        <source>2D boxes</source>
        <translation>2D のボックス</translation>
    </message>
    <message>
        <source>spheres</source>
        <translation>球</translation>
    </message>
    <message>
        <source>3D boxes</source>
        <translation>3D のボックス</translation>
    </message>
    <message>
        <source>circles on %1</source>
        <translation>%1 での円</translation>
    </message>
    <message>
        <source>boxes on %1</source>
        <translation>%1 でのボックス</translation>
    </message>
    <message>
        <source>touching counts</source>
        <translation>接触もヒット</translation>
    </message>
    <message>
        <source>right with %1</source>
        <translation>%1 なら正解</translation>
    </message>
    <message>
        <source>Your test would be right under other settings (%1).</source>
        <translation>この判定は、別の設定（%1）なら正しく動きます。</translation>
    </message>
    <message>
        <source>As it was checked, it is wrong on %1 of %2 cases.</source>
        <translation>今回の設定では、%2 ケース中 %1 ケースで間違っています。</translation>
    </message>
    <message>
        <source>it tests a circle against a box, and only tests of two boxes or two circles can be checked</source>
        <translation>円とボックスの判定です。チェックできるのは、ボックスどうしか円どうしの判定だけです</translation>
    </message>
    <message>
        <source>%1 is not installed: none of %2 is on the PATH</source>
        <translation>%1 がインストールされていません。PATH に %2 のどれも見つかりません</translation>
    </message>
    <message>
        <source>it ended before it gave an answer</source>
        <translation>答えを返す前に終了しました</translation>
    </message>
    <message>
        <source>there is no field %1. A box has x, y, z, width, height, depth, left, right, top, bottom, minX, maxX, min, max, center, size, radius and the like</source>
        <translation>%1 というフィールドはありません。ボックスにあるのは x、y、z、width、height、depth、left、right、top、bottom、minX、maxX、min、max、center、size、radius などです</translation>
    </message>
    <message>
        <source>there is no field %1</source>
        <translation>%1 というフィールドはありません</translation>
    </message>
    <message>
        <source>%1 is no number. Read one of its parts, such as %1.x</source>
        <translation>%1 は数ではありません。%1.x のように成分を読んでください</translation>
    </message>
    <message>
        <source>it printed “%1”, where 1 or 0 was wanted</source>
        <translation>1 か 0 が必要なところで「%1」と出力しました</translation>
    </message>
    <message>
        <source>it printed %1 answers for %2 cases. It must print 1 or 0 for each line that it reads</source>
        <translation>%2 ケースに対して %1 個の答えを出力しました。読んだ 1 行ごとに 1 か 0 を出力する必要があります</translation>
    </message>
    <message>
        <source>%1. Hitscope&apos;s JavaScript engine does not support this syntax: %2</source>
        <translation>%1。Hitscope の JavaScript エンジンは、この構文に対応していません: %2</translation>
    </message>
    <message>
        <source>only JavaScript, Python and Lua run directly. For another language, use --run COMMAND; --starter prints a program to begin with</source>
        <translation>直接実行できるのは JavaScript、Python、Lua だけです。ほかの言語には --run COMMAND を使ってください。--starter でひな形を出力できます</translation>
    </message>
    <message>
        <source>the command is empty</source>
        <translation>コマンドが空です</translation>
    </message>
    <message>
        <source>“%1” is no quantity. Write a number, or one of %2, or an axis and then one of %3</source>
        <translation>「%1」という量はありません。数を書くか、%2 のいずれかを書くか、軸に続けて %3 のいずれかを書いてください</translation>
    </message>
    <message>
        <source>this step&apos;s scene has no “%1”</source>
        <translation>このステップのシーンに「%1」はありません</translation>
    </message>
    <message>
        <source>Counterexample</source>
        <translation>反例</translation>
    </message>
    <message>
        <source>Your test says hit</source>
        <translation>あなたの判定: ヒット</translation>
    </message>
    <message>
        <source>Your test says miss</source>
        <translation>あなたの判定: ミス</translation>
    </message>
    <message>
        <source>Save a &amp;handout…</source>
        <translation>配布資料を保存(&amp;H)…</translation>
    </message>
    <message>
        <source>Save its &amp;answer key…</source>
        <translation>解答を保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Save a handout</source>
        <translation>配布資料を保存</translation>
    </message>
    <message>
        <source>PDF (*.pdf);;Web page (*.html);;Markdown (*.md)</source>
        <translation>PDF (*.pdf);;Web ページ (*.html);;Markdown (*.md)</translation>
    </message>
    <message>
        <source>Not saved: %1</source>
        <translation>保存できませんでした: %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>A question counts if your first answer was right, and a task if you did it yourself.</source>
        <translation>問題は最初の答えが正しければ、課題は自分でできれば得点になります。</translation>
    </message>
    <message>
        <source>– %1 (skipped)</source>
        <translation>– %1（未回答）</translation>
    </message>
    <message>
        <source>– %1 (shown)</source>
        <translation>– %1（答えを表示）</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>&amp;Open in the main window</source>
        <translation>メインウィンドウで開く(&amp;O)</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数</translation>
    </message>
    <message>
        <source>A is `%1` and B is `%2`.</source>
        <translation>A は `%1`、B は `%2` です。</translation>
    </message>
    <message>
        <source>Touching counts.</source>
        <translation>接触はヒットです。</translation>
    </message>
    <message>
        <source>Touching misses.</source>
        <translation>接触はミスです。</translation>
    </message>
    <message>
        <source>One way to do it:</source>
        <translation>解答例:</translation>
    </message>
    <message>
        <source>the program defines no function that takes two boxes, or 8 or 12 numbers in an order that their names show.</source>
        <translation>プログラムには、2 つのボックスか、名前から順序のわかる 8 個または 12 個の数を受け取る関数がありません。</translation>
    </message>
    <message>
        <source>the numbers are min and max, axis by axis</source>
        <translation>数は軸ごとの最小と最大</translation>
    </message>
    <message>
        <source>It says hit for every pair. Return true or false: a text or an object counts as true.</source>
        <translation>どの組にもヒットと答えています。true か false を返してください。文字列やオブジェクトは true とみなされます。</translation>
    </message>
    <message>
        <source>It says the opposite for every pair. Return true for a hit.</source>
        <translation>どの組にも逆の答えを返しています。ヒットのときに true を返してください。</translation>
    </message>
    <message>
        <source>It differs only for boxes of size 0, as engines do among themselves, which is accepted.</source>
        <translation>答えが異なるのはサイズ 0 のボックスだけです。エンジンによっても異なる点なので、正解として扱います。</translation>
    </message>
    <message>
        <source>Your test is right under other settings (%1): use %2.</source>
        <translation>この判定は、別の設定（%1）なら正しく動きます。%2 を使ってください。</translation>
    </message>
    <message>
        <source>%1 was checked on whole numbers as: %2.</source>
        <translation>%1 を、整数を使って次の設定でチェックしました: %2。</translation>
    </message>
    <message>
        <source>It was checked on whole numbers as: %1.</source>
        <translation>整数を使って次の設定でチェックしました: %1。</translation>
    </message>
    <message>
        <source>Here y runs down, so top is the smaller y.</source>
        <translation>ここでは y は下向きで、top は小さいほうの y です。</translation>
    </message>
    <message>
        <source>Its boxes were made by your %1.</source>
        <translation>ボックスは、プログラムの %1 で作りました。</translation>
    </message>
    <message>
        <source>If the test is not %1 but one of %2, choose it with --function NAME.</source>
        <translation>判定が %1 ではなく %2 のいずれかなら、--function NAME で選んでください。</translation>
    </message>
    <message>
        <source>Code outside the functions was passed over, from %1.</source>
        <translation>関数の外のコードは飛ばしました。最初の箇所は %1 です。</translation>
    </message>
    <message>
        <source>It was given Hitscope&apos;s boxes, since it fails on those that %1 makes: %2.</source>
        <translation>%1 で作ったボックスでは失敗するため、Hitscope のボックスを渡しました: %2。</translation>
    </message>
    <message>
        <source>a number has no field “%1”</source>
        <translation>数に「%1」というフィールドはありません</translation>
    </message>
    <message>
        <source>Paste boxes from your code or log with %1, or drop a recording or a Godot scene here. File ▸ Examples has one of each.</source>
        <translation>コードやログのボックスは %1 で貼り付けられます。記録や Godot のシーンはここにドロップしてください。それぞれの例が「ファイル ▸ サンプル」にあります。</translation>
    </message>
    <message>
        <source>this build of Hitscope has no Qt3D; use the renderer painter</source>
        <translation>この Hitscope は Qt3D なしでビルドされています。レンダラーには painter を使ってください</translation>
    </message>
    <message>
        <source>Two boxes from a &amp;log line</source>
        <translation>ログの 1 行にある 2 つのボックス(&amp;L)</translation>
    </message>
    <message>
        <source>This line was pasted, and yours can be too: %1</source>
        <translation>次の行を貼り付けました。お手元のログも同じように貼り付けられます: %1</translation>
    </message>
    <message>
        <source>A &amp;Godot attack that does nothing</source>
        <translation>当たらない Godot の攻撃(&amp;G)</translation>
    </message>
    <message>
        <source>A &amp;recording with three bugs</source>
        <translation>バグが 3 つある記録(&amp;R)</translation>
    </message>
    <message>
        <source>Space plays it. F4 finds the late hit, and F7 the arrow that went through the fence.</source>
        <translation>スペースキーで再生します。F4 で遅れたヒットへ、F7 で柵をすり抜けた矢へ移動します。</translation>
    </message>
    <message>
        <source>A &amp;figure for an article</source>
        <translation>記事に載せる図(&amp;F)</translation>
    </message>
    <message>
        <source>Drag the boxes or the note. File ▸ Export figure then writes SVG, PNG, PDF or GIF, and shows the command for CI.</source>
        <translation>ボックスや注記はドラッグできます。「ファイル ▸ 図を書き出す」で SVG、PNG、PDF、GIF に書き出せ、CI 用のコマンドも表示されます。</translation>
    </message>
    <message>
        <source>A l&amp;esson on one axis</source>
        <translation>1 本の軸についてのレッスン(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル (英語)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Find in every page</source>
        <translation>すべてのページを検索</translation>
    </message>
    <message>
        <source>No page has this text.</source>
        <translation>この文字列はどのページにもありません。</translation>
    </message>
    <message>
        <source>Exa&amp;mples</source>
        <translation>サンプル(&amp;M)</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>マニュアル (英語)(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+F1</source>
        <translation>Ctrl+F1</translation>
    </message>
    <message>
        <source>this is a project&apos;s settings. Open one of its scenes, which end in .tscn</source>
        <translation>これはプロジェクトの設定ファイルです。.tscn で終わるシーンを開いてください</translation>
    </message>
    <message>
        <source>%1 has no target in this scene, which holds only its own character. Set a second scene against it, above the view or with --versus FILE.</source>
        <translation>このシーンには同じキャラクターの部品しかなく、%1 の相手がいません。ビューの上か --versus FILE で、2 つ目のシーンを相手に指定してください。</translation>
    </message>
    <message>
        <source>top is the larger y</source>
        <translation>top は y が大きい側</translation>
    </message>
    <message>
        <source>a .%1 file is no source file. If it holds one, take that out first</source>
        <translation>.%1 ファイルはソースファイルではありません。中にソースがあれば、先に取り出してください</translation>
    </message>
    <message>
        <source>They hit, but a connected signal is not sent.</source>
        <translation>当たっていますが、接続されたシグナルのうち送られないものがあります。</translation>
    </message>
    <message>
        <source>The game stopped reporting the hit in frame %1, but it lasts until frame %2.</source>
        <translation>ゲームはフレーム %1 でヒットの報告をやめましたが、ヒットはフレーム %2 まで続いています。</translation>
    </message>
    <message>
        <source>Tick %1 under Collision ▸ Layer on %2.</source>
        <translation>%2 の Collision ▸ Layer で %1 をオンにしてください。</translation>
    </message>
    <message>
        <source>Why is no signal sent? The bar says.</source>
        <translation>シグナルが出ない理由は下のバーにあります。</translation>
    </message>
    <message>
        <source>Fr&amp;ames</source>
        <translation>フレーム(&amp;A)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>View and cards</source>
        <translation>ビューとカード</translation>
    </message>
    <message>
        <source>View alone</source>
        <translation>ビューのみ</translation>
    </message>
    <message>
        <source>Cards alone</source>
        <translation>カードのみ</translation>
    </message>
    <message>
        <source>Front, top and side</source>
        <translation>正面・上面・側面</translation>
    </message>
    <message>
        <source>Whole window</source>
        <translation>ウィンドウ全体</translation>
    </message>
    <message>
        <source>One axis alone</source>
        <translation>1 つの軸のみ</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>ウェブページ</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Greyscale for print</source>
        <translation>印刷用グレースケール</translation>
    </message>
    <message>
        <source>Follow the reader</source>
        <translation>閲覧者の設定に従う</translation>
    </message>
    <message>
        <source>“%1” is ignored in a row that also has a box&apos;s numbers. Leave those out to judge the polygon</source>
        <translation>ボックスの数値もある行では「%1」を無視します。多角形を判定するには、ボックスの数値を省いてください</translation>
    </message>
    <message>
        <source>“%1” and the like are taken as the edges of a box that the capsule fills. To give its ends, use “from” and “to” in JSON Lines</source>
        <translation>「%1」などは、カプセルが収まるボックスの辺として扱います。両端を指定するには、JSON Lines で「from」と「to」を使ってください</translation>
    </message>
    <message>
        <source>“%1” is ignored. Shapes and filters need the columns “shape”, “layer”, “mask” and “disabled”</source>
        <translation>「%1」は無視します。形状とフィルターには列「shape」「layer」「mask」「disabled」が必要です</translation>
    </message>
    <message>
        <source>A function called hit gets Hitscope&apos;s boxes, so your %1 was not tried.</source>
        <translation>hit という名前の関数には Hitscope のボックスを渡すため、プログラムの %1 は試していません。</translation>
    </message>
    <message>
        <source>It stops with an error on boxes of size 0, so those were left out.</source>
        <translation>サイズ 0 のボックスではエラーで止まるため、それらは除きました。</translation>
    </message>
    <message>
        <source>It returns 0 for a miss. That is accepted here, but “if” in Lua takes 0 for true.</source>
        <translation>ミスのときに 0 を返しています。ここでは受け付けますが、Lua の「if」は 0 を真として扱います。</translation>
    </message>
    <message>
        <source>// This runs on every frame. g.ballX, g.ballY,
// g.playerX and g.playerY are centres. The ball
// is 32x32, the character 32x64. It looks at x
// alone. Start it, see where it goes wrong, then
// add y.</source>
        <translation>// このコードは毎フレーム動きます。g.ballX、g.ballY、
// g.playerX、g.playerY は中心の座標です。
// ボールは 32x32、キャラクターは 32x64 です。
// 今は x だけを見ています。動かして、どこで
// 間違うかを確かめてから、y を足してください。</translation>
    </message>
    <message>
        <source>// On each axis, the centres must be closer than
// the two half-sizes together.</source>
        <translation>// どの軸でも、中心どうしの距離が、半分のサイズの
// 和より小さい必要があります。</translation>
    </message>
    <message>
        <source>// Squaring drops the sign, as Math.abs does.
// Square the other side too, and no root is
// needed.</source>
        <translation>// 2 乗すると、Math.abs と同じく符号が消えます。
// 反対側も 2 乗すれば、平方根は要りません。</translation>
    </message>
    <message>
        <source>// As circles, the ball has radius 16 and the
// character 24. The squares are added up, in
// place of an AND.</source>
        <translation>// 円として見ると、半径はボールが 16、
// キャラクターが 24 です。AND の代わりに、
// 2 乗を足し合わせます。</translation>
    </message>
    <message>
        <source>// A test for any two boxes. Each has a corner x,
// y, z and a size w, h, d. Names such as width,
// left, top, min, max and center work too. This
// one has x. Add y, and z if you like, and then
// press &quot;Check my test&quot;.</source>
        <translation>// どんな 2 つのボックスにも使える判定です。
// それぞれに角の x、y、z とサイズ w、h、d が
// あります。width、left、top、min、max、center
// などの名前も使えます。今は x だけです。y を
// (よければ z も) 足して、「判定をチェック」を
// 押してください。</translation>
    </message>
    <message>
        <source>“%1” is ignored, since a shape in a scene file has no such key</source>
        <translation>シーンファイルの形状にそのキーはないため、「%1」は無視します</translation>
    </message>
</context>
</TS>
