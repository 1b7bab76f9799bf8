import"./chunk-LYTWYVTJ.js";
