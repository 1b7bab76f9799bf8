import"./chunk-O7SWDEZF.js";
