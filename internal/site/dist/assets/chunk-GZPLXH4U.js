//# allFunctionsCalledOnLoad
var t="assets/eyes-ff37077c4d.svg";var c="assets/key-ee1774eaae.svg";var n="assets/magnet-5d99c1e075.svg";var h="assets/raised-hand-a58dcaa94d.svg";export{t as a,c as b,n as c,h as d};
