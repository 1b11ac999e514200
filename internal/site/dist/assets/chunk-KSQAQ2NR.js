//# allFunctionsCalledOnLoad
var b="assets/sports-medal-d4a25db569.svg";var t="assets/crown-8fd6bb8023.svg";export{t as a,b};
