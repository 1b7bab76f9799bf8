import"./chunk-67644ZYD.js";
