//# allFunctionsCalledOnLoad
var u={name:"book-ac2b0bbea6.txt",bytes:116509};var f={en:{name:"English",locale:"en-GB",page:"index.html",first:"words.en.first-f9f4934522.js",rest:"words.en.rest-388c726176.js",guide:"words.en.guide-21df95207e.js"},de:{name:"Deutsch",locale:"de",page:"de.html",first:"words.de.first-7b4e846c03.js",rest:"words.de.rest-5adf3a272d.js",guide:"words.de.guide-b1783328bd.js"},es:{name:"Espa\xF1ol",locale:"es",page:"es.html",first:"words.es.first-23bd96ffd0.js",rest:"words.es.rest-83560b9b56.js",guide:"words.es.guide-b279e7e363.js"},fr:{name:"Fran\xE7ais",locale:"fr",page:"fr.html",first:"words.fr.first-5328946080.js",rest:"words.fr.rest-90258117c5.js",guide:"words.fr.guide-6b81023e83.js"},ja:{name:"\u65E5\u672C\u8A9E",locale:"ja",page:"ja.html",first:"words.ja.first-8ffb00a9ce.js",rest:"words.ja.rest-8f8f9aceac.js",guide:"words.ja.guide-075537f85d.js"},pl:{name:"Polski",locale:"pl",page:"pl.html",first:"words.pl.first-6fbeb8bf26.js",rest:"words.pl.rest-e93489248d.js",guide:"words.pl.guide-6e9a50364f.js"},"pt-BR":{name:"Portugu\xEAs (Brasil)",locale:"pt-BR",page:"pt-BR.html",first:"words.pt-BR.first-2f4a31f16c.js",rest:"words.pt-BR.rest-24b10a9cc0.js",guide:"words.pt-BR.guide-ae5a0305de.js"},"zh-Hans":{name:"\u7B80\u4F53\u4E2D\u6587",locale:"zh-Hans",page:"zh-Hans.html",first:"words.zh-Hans.first-c0fe9692bc.js",rest:"words.zh-Hans.rest-fe6913a5ad.js",guide:"words.zh-Hans.guide-333ebc4d4d.js"}};var p={name:"network-0d5a826083.bin",bytes:371315};var c={chrome:"105",firefox:"121",safari:"16"};var m={name:"puzzles-d77aaa6e0b.txt",bytes:318411};var g={name:"wide-dfa802a072.bin",bytes:1080589};var q,on,po,De,lo,er,an,Zt,nn,co,fo,sn,_t=Symbol.for("pv"),tr={},rr=[],Cd=/^m(i|n|o|s|text|space)$/,ln=Array.isArray,or=rr.slice,qe=Object.assign;function Ge(e){e&&e.parentNode&&e.remove()}function ar(e,t,r){var o,a,n,i={},d=arguments.length;for(n in t)n=="key"?o=t[n]:n=="ref"&&typeof e!="function"?a=t[n]:i[n]=t[n];return d>2&&(i.children=d>3?or.call(arguments,2):r),at(e,i,o,a,null)}function dn(e,t,r){var o,a,n,i=qe({},e.props),d=arguments.length;for(n in t)n=="key"?o=t[n]:n=="ref"&&typeof e.type!="function"?a=t[n]:i[n]=t[n];return d>2&&(i.children=d>3?or.call(arguments,2):r),at(e.type,i,o!==void 0?o:e.key,a!==void 0?a:e.ref,null)}function at(e,t,r,o,a){var n={type:e,props:t,key:r,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:_t,__v:a||++on,__i:-1,__u:0};return!a&&q.vnode&&q.vnode(n),n}function B(e){return e.children}function Oe(e,t){this.props=e,this.context=t,this.__g=0}function Xe(e,t){if(t!=null){for(var r;t<e.__k.length;t++)if((r=e.__k[t])&&r.__e)return r.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Xe(e.__,e.__i+1)}function uo(e){(8&e.__g||(e.__g|=8,De.push(e),er++))&&lo==q.debounceRendering||((lo=q.debounceRendering)||queueMicrotask)(fn)}function fn(){try{for(var e,t,r,o,a,n,i,d=1;De.length;)if(q.__k&&q.__k(),De.length>d&&De.sort(an),e=De.shift(),d=De.length,e&&8&e.__g&&(a=e.__P)&&(o=(t=e.__v).__e,n=[],i=[],(r=qe({constructor:_t},t)).__v=t.__v+1,q.vnode&&q.vnode(r),mo(a,r,t,e.__n,a.namespaceURI,32&t.__u?[o]:null,n,o||Xe(t),32&t.__u,i),r.__v=t.__v,r.__.__k[r.__i]=r,mn(n,r,i),t.__=t.__e=null,r.__e!=o))for(;(r=r.__)&&r.__c&&!r.props.__P;)r.__e=null,r.__k.some(function(h){return h&&(r.__e=h.__e)})}finally{(er=De.length)&&(lo||queueMicrotask)(fn)}}function un(e,t,r,o,a,n,i,d,h,y,x){var C,P,l,w,R,A,T,E=o.__k||rr;for(ln(t)||(t=[t]),h=Ad(r,t,E,h,A=t.length),C=0;C<A;C++)(l=r.__k[C])!=null&&(P=~l.__i&&E[l.__i]||tr,l.__i=C,T=mo(e,l,P,a,n,i,d,h,y,x),w=l.__e,(P.ref!=l.ref||8&P.__u)&&(P.ref&&go(P.ref,null,l,P),l.ref&&x.push(l.ref,l.__c||w,l)),R=R||w,!(4&l.__u)||l.__v&&h&&h==P.__e&&typeof l.type=="function"?typeof l.type=="function"&&T!==void 0?h=T:w&&(h=w.nextSibling):h=pn(l,h,e,!P.__v),P.__&&(P.__=P.__e=null),l.__u&=-21);return r.__e=R,h}function Ad(e,t,r,o,a){var n,i,d,h,y,x,C,P,l,w=r.length,R=w,A=0,T=0,E=e.__k=Array(a);for(n=0;n<a;n++)(i=t[n])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i!="object"||i.constructor===String?i=E[n]=at(null,i):ln(i)?i=E[n]=at(B,{children:i}):i.constructor===_t&&i.__b?i=E[n]=at(i.type,i.props,i.key,i.ref,i.__v):E[n]=i,h=n+A,i.__=e,i.__b=e.__b+1,d=null,~(y=i.__i=Pd(i,r,h,R))&&(R--,(d=r[y])&&(d.__u|=2)),d&&d.__v?(i.__u|=16,y==h-1?A--:y==h+1?A++:y!=h&&(y>h?A--:A++,T=1)):(~y||(a>w?A--:a<w&&A++),typeof i.type!="function"&&(i.__u|=4))):E[n]=null;if(T){for(x=[],C=[],n=0;n<a;n++)if((i=E[n])&&16&i.__u){for(A=0,P=x.length;A<P;)x[l=A+P>>1]<i.__i?A=l+1:P=l;x[A]=i.__i,C[n]=A+1}for(A=x.length;n--;)C[n]&&(C[n]==A?A--:E[n].__u|=4)}if(R)for(n=0;n<w;n++)!(d=r[n])||2&d.__u||(d.__e==o&&(o=Xe(d)),ho(d,d));return o}function pn(e,t,r,o){var a,n,i,d,h;if(typeof e.type=="function"){if(e.props.__P)return t;if(a=e.__k)for(n=0;n<a.length;n++)(i=a[n])&&(i.__=e,t=pn(i,t,r,!1));return t}for(t&&!t.parentNode&&(t=Xe(e))&&!t.parentNode&&(t=null),d=e.__e,h=t;h&&h.nodeType==8;)h=h.nextSibling;for(d!=h&&(!o&&r.moveBefore&&d.parentNode?r.moveBefore(d,t):r.insertBefore(d,t||null)),t=d;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Pd(e,t,r,o){var a,n=e.key,i=e.type,d=t[r],h=d&&!(2&d.__u);if(d===null&&n==null||h&&n==d.key&&i==d.type)return r;if(o>(h?1:0)){for(a=r-1;a>=0;a--)if((d=t[a])&&!(2&d.__u)&&n==d.key&&i==d.type)return a;for(a=r+1;a<t.length;a++)if((d=t[a])&&!(2&d.__u)&&n==d.key&&i==d.type)return a}return-1}function rn(e,t,r){r==null&&(r=""),t[0]=="-"?e.setProperty(t,r):e[t]=r}function Yt(e,t,r,o,a){var n,i;if(t=="style")if(typeof r=="string")e.style.cssText=r;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)r&&t in r||rn(e.style,t);if(r)for(t in r)o&&r[t]===o[t]||rn(e.style,t,r[t])}else if(t[0]=="o"&&t[1]=="n")typeof r!="function"&&(r=null),(e.__e||(e.__e={}))[t]=r,r&&typeof o=="function"||(i=fo[t]||(fo[t]=_d(t)),(e.__a||(e.__a={}))[t]=co,n=t!=(t=t.replace(nn,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),r?e.addEventListener(t,i,n):e.removeEventListener(t,i,n));else{if(a=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=r??"")}catch{}if(typeof r=="function")return;r==null||r===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&r==1?"":r)}}function _d(e){return function(t){var r=this.__e;if(r){if(r=r[e],t[Zt]==null)t[Zt]=co++;else if(t[Zt]<this.__a[e])return;return r(q.event?q.event(t):t)}}}function mo(e,t,r,o,a,n,i,d,h,y){var x,C,P,l,w,R,A,T,E,V,H,At,$t,Pt,ce,Kt,me,ye,Z=t.type;if(t.constructor!==_t)return null;128&r.__u&&(h=32&r.__u,x=r.__c.__z)&&(t.__u|=h,C=n=[],x.nodeType==8?d=Qt(x,n):n.push(x),d=n[0]||d),(x=q.__b)&&x(t);e:if(typeof Z=="function"){P=i.length;try{if(T=t.props,E=(x=Z.prototype)&&x.render,V=(x=Z.contextType)&&o[x.__c],H=x?V?V.props.value:x.__:o,(l=r.__c)?(t.__c=l,2&l.__g&&(l.__g|=1)):(E?t.__c=l=new Z(T,H):(t.__c=l=new Oe(T,H),l.constructor=Z,l.render=Md),V&&V.sub(l),l.state||(l.state={}),l.__n=o,l.__g|=8,l.__h=[],l.__k=[]),E&&(l.__s||(l.__s=l.state),Z.getDerivedStateFromProps&&(l.__s==l.state&&(l.__s=qe({},l.__s)),qe(l.__s,Z.getDerivedStateFromProps(T,l.__s)))),w=l.props,R=l.state,l.__v=t,r.__c){if(T!==w&&E&&!Z.getDerivedStateFromProps&&l.componentWillReceiveProps&&l.componentWillReceiveProps(T,H),t.__v==r.__v&&!(8&l.__g)||!(4&l.__g)&&l.shouldComponentUpdate&&l.shouldComponentUpdate(T,l.__s,H)===!1){t.__v!=r.__v&&(l.props=T,l.state=l.__s,l.__g&=-9),t.__e=r.__e,t.__k=r.__k,t.__k.some(function(se){se&&(se.__=t)}),rr.push.apply(l.__h,l.__k),l.__k=[],l.__h.length&&i.push(l),d=Xe(r);break e}l.componentWillUpdate&&l.componentWillUpdate(T,l.__s,H),E&&l.componentDidUpdate&&l.__h.push(function(){l.componentDidUpdate(w,R,A)})}else E&&!Z.getDerivedStateFromProps&&l.componentWillMount&&l.componentWillMount(),E&&l.componentDidMount&&l.__h.push(l.componentDidMount);l.context=H,l.props=T,l.__P=e,l.__g&=-5,At=q.__r,$t=E?1:25;do l.__g&=-9,At&&At(t),x=l.render(l.props,l.state=l.__s,l.context);while(8&l.__g&&--$t);E&&(rr.push.apply(l.__h,l.__k),l.__k=[]),l.state=l.__s,l.getChildContext&&(o=qe({},o,l.getChildContext())),E&&r.__c&&l.getSnapshotBeforeUpdate&&(A=l.getSnapshotBeforeUpdate(w,R)),Pt=x&&x.type===B&&x.key==null?x.props.children:x,T.__P&&(x=d,a=(e=T.__P).namespaceURI,h=n=null,r.props&&r.props.__P!=e&&(r.__k.some(function(se){se&&ho(se,se)}),r.__k=null),d=r.__k&&Xe(r,0)),d=un(e,Pt,t,r,o,a,n,i,d,h,y),T.__P&&(t.__e=null,d=x),t.__u&=-161,C&&C.some(Ge),l.__h.length&&i.push(l),1&l.__g&&(l.__g&=-4)}catch(se){if(i.length=P,t.__v=null,h||n)if(se&&se.then){if(t.__u|=128|h,n){for(~(me=n.indexOf(d||void 0))||(me=n.length);(ye=n[me-1])&&ye.nodeType==8;)me--;for(;me<n.length;me++)if(ye=n[me])if(n[me]=null,ce){if(ye==Kt)break}else{if(ye.nodeType!=8)break;ye.data.startsWith("$s")&&(Kt=Qt(ce=ye))}}if(!ce){for(;d&&d.nodeType==8&&d.nextSibling;)d=d.nextSibling;ce=d}(x=Qt(ce=t.__c.__z||(t.__c.__z=ce)))?(t.__e=ce,d=x):t.__e=d,d=d&&d.nextSibling}else n&&n.some(Ge);else t.__e=r.__e;t.__k||(t.__k=r.__k||[]),t.__k.some(function(rt){rt&&(rt.__=t)}),se&&se.then||cn(t),(x=r.__c)&&x.__v!=t&&((t.__c=x).__v=t),q.__e(se,t,r)}}else d=t.__e=Rd(r.__e,t,r,o,a,n,i,h,y,e);return(x=q.diffed)&&x(t),d}function Qt(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var r=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))r++;else if(e.data.startsWith("/$s")&&!--r)return e}t&&t.push(e)}}function cn(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(cn))}function mn(e,t,r){for(var o=0;o<r.length;)go(r[o++],r[o++],r[o++]);q.__c&&q.__c(t,e),e.some(function(a){try{e=a.__h,a.__h=[],e.some(function(n){n.call(a)})}catch(n){q.__e(n,a.__v)}})}function Rd(e,t,r,o,a,n,i,d,h,y){var x,C,P,l,w,R,A,T,E=r.props||tr,V=t.props,H=t.type;if(H=="svg"?a="http://www.w3.org/2000/svg":H=="math"?a="http://www.w3.org/1998/Math/MathML":a||(a="http://www.w3.org/1999/xhtml"),n){for(x=0;x<n.length;x++)if((w=n[x])&&(H?w.localName==H:w.nodeType==3)){e=w,n[x]=null;break}}if(!e){if(T=y.ownerDocument||document,!H)return T.createTextNode(V);e=T.createElementNS(a,H,V.is?V:y),d&&(q.__m&&q.__m(t,n),d=!1),n=null}if(H){if(y=H=="template"&&e.content||e,n=H=="textarea"&&V.defaultValue!=null?null:n&&or.call(y.childNodes),!d&&n)for(E={},x=0;x<e.attributes.length;x++)E[(w=e.attributes[x]).name]=w.value;for(x in E)w=E[x],x=="dangerouslySetInnerHTML"?P=w:x=="children"||x in V||x=="value"&&"defaultValue"in V||x=="checked"&&"defaultChecked"in V||Yt(e,x,null,w,a);for(x in V)w=V[x],x=="children"?l=w:x=="dangerouslySetInnerHTML"?C=w:x=="value"?R=w:x=="checked"?A=w:d&&typeof w!="function"||E[x]===w||Yt(e,x,w,E[x],a);C?(d||P&&(C.__html==P.__html||C.__html==e.innerHTML)||(e.innerHTML=C.__html),t.__k=[]):(P&&(e.textContent=""),(H=="foreignObject"||a=="http://www.w3.org/1998/Math/MathML"&&Cd.test(H))&&(a="http://www.w3.org/1999/xhtml"),un(y,l,t,r,o,a,n,i,n?n[0]:r.__k&&Xe(r,0),d,h),n&&n.some(Ge)),d&&H!="textarea"||(x="value",H=="progress"&&R==null?e.removeAttribute(x):R==null||R===e[x]&&(H!="progress"||R)||Yt(e,x,R,E[x],a),x="checked",A!=null&&A!=e[x]&&Yt(e,x,A,E[x],a))}else E===V||d&&e.data==V||(e.data=V);return e}function go(e,t,r,o){try{typeof e=="function"?t?t.__x=e(t)||1:o&&(o=o.__c||o.__e)&&(t=o.__x)&&(o.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(a){q.__e(a,r)}}function ho(e,t,r){var o,a,n,i;if(q.unmount&&q.unmount(e),!(o=e.ref)||o.current&&o.current!=e.__e||go(o,null,t,e),o=e.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(d){q.__e(d,t)}o.__P=o.__n=null}if(o=e.__k)for(i=0;i<o.length;i++)o[i]&&ho(o[i],t,typeof e.type!="function"||r&&!e.props.__P);r||((o=e.__c)&&(o=o.__z)&&(a=Qt(o,n=[]))&&(o==e.__e&&n.some(Ge),Ge(a),Ge(o)),Ge(e.__e)),e.__e=e.__c=e.__=null}function Md(e,t,r){return this.constructor(e,r)}function xo(e,t){var r,o,a,n;q.__&&q.__(e,t),t.nodeType==9&&(t=t.documentElement),o=(r=e&&32&e.__u)?null:t.__k,t.__k=at(B,{children:[e]}),a=[],n=[],mo(t,t.__k,o||tr,tr,t.namespaceURI,o?null:t.firstChild?or.call(t.childNodes):null,a,o?o.__e:t.firstChild,r,n),mn(a,t.__k,n),t.__k.props.children=null}function gn(e,t){e&&typeof e=="object"&&(e.__u|=32),xo(e,t)}function hn(e){function t(r){var o,a;return this.getChildContext||(o=new Set,(a={})[t.__c]=this,this.getChildContext=function(){return a},this.shouldComponentUpdate=function(n){this.props.value!=n.value&&o.forEach(function(i){i.__g|=4,uo(i)})},this.sub=function(n){o.add(n);var i=n.componentWillUnmount;n.componentWillUnmount=function(){o.delete(n),i&&i.call(n)}}),r.children}return t.__c="__cC"+sn++,t.__=e,t.Provider=(t.Consumer=function(r,o){return r.children(o)}).contextType=t,t}q={__e:function(e,t,r,o){for(var a,n,i;t=t.__;)if((a=t.__c)&&(t=a.__v)&&!(1&a.__g)){a.__g|=4;try{if((i=(n=a.constructor)&&n.getDerivedStateFromError)&&a.setState(n.getDerivedStateFromError(e)),a.componentDidCatch&&(a.componentDidCatch(e,o||{}),i=1),i&&8&a.__g)return void(a.__g|=2)}catch(d){e=d}}throw er=0,e}},on=0,po=function(e){return e!=null&&e.constructor===_t},Oe.prototype.setState=function(e,t){var r=this.__s;r&&r!=this.state||(r=this.__s=qe({},this.state)),typeof e=="function"&&(e=e(qe({},r),this.props)),e&&(qe(r,e),this.__v&&(t&&this.__k.push(t),uo(this)))},Oe.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),uo(this))},Oe.prototype.render=B,De=[],er=0,an=function(e,t){return e.__v.__b-t.__v.__b},Zt=Symbol(),nn=/(PointerCapture)$|Capture$/i,co=0,fo={},sn=0;var Cn,ee,xn,vo=Object.is,nr=0,An=[],sr=[],$=q,vn=$.__r,wn=$.diffed,yn=$.__c,bn=$.unmount;function nt(e){var t=Cn++;$.__h&&$.__h(ee,t,nr||e),nr=0;var r=ee.__H||(ee.__H={__:[],__h:[]});return r.__[t]||(r.__[t]={})}function K(e){return nr=1,Ld(Rn,e)}function Ld(e,t,r){var o,a=nt(2);return a.t=e,a.__c||(a.__=[r?r(t):Rn(void 0,t),function(n){var i=(a.__N||a.__)[0],d=a.t(i,n);vo(i,d)||(a.__N=[d,a.__[1]],a.__c.setState({}))}],a.__c=ee,ee.__f||(ee.__f=!0,ee.shouldComponentUpdate=(o=ee.shouldComponentUpdate,function(n,i,d){var h=this.__H;if(!h)return!0;var y=!1,x=this.props!=n;if(h.__.some(function(P){P.__N&&(y=!0,vo(P.__[0],P.__N[0])||(x=!0))}),o){var C=o.call(this,n,i,d);return y?C||x:C}return!y||x}))),a.__}function z(e,t){var r=nt(3);!$.__s&&yo(r.__H,t)&&(r.__P=!0,r.__=e,r.u=t,ee.__H.__h.push(r))}function N(e,t){var r=nt(4);!$.__s&&yo(r.__H,t)&&(r.__P=!1,r.__=e,r.u=t,ee.__h.push(r))}function F(e){return nr=5,ge(function(){return{current:e}},[])}function ge(e,t){var r=nt(7);return yo(r.__H,t)&&(r.__=e(),r.__H=t),r.__}function Pn(e){var t=ee.context[e.__c],r=nt(9);return r.c=e,t?(r.__==null&&(r.__=!0,t.sub(ee)),t.props.value):e.__}function Je(){for(var e=nt(11),t=ee.__v;!e.__;){var r=t.__c||t,o=r.__m||!t.__&&(r.__m=["P0",0]);o&&(e.__=o[0]+"-"+o[1]++),t=t.__}return e.__}function _n(e){for(var t,r=[],o=function(){try{Rt(t)}catch(a){e?$.__e(a,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw a},r.push(t))}};t=sr.shift();)o();sr=r}function Td(){var e;do for(_n(1);e=An.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Rt),t.__h.some(wo),t.__h=[]}catch(r){t.__h=[],$.__e(r,e.__v)}}while(sr.length)}$.__k=_n,$.__r=function(e){vn&&vn(e);var t=e.__c,r=t.__H;r&&(ee==t?t.__h=[]:(r.__h.some(Rt),r.__h.some(wo)),r.__h=[],r.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),ee=t,Cn=0},$.diffed=function(e){wn&&wn(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Sn(An.push(t)),t.__H.__.some(function(r){r.u&&(r.__H=r.u)})),ee=null},$.__c=function(e,t){t.some(function(r){try{r.__h.some(Rt),r.__h=r.__h.filter(function(o){return!o.__||wo(o)})}catch(o){r.__h=[function(){throw o}]}}),yn&&yn(e,t)},$.unmount=function(e){bn&&bn(e);var t,r,o=e.__c;o&&o.__H&&(o.__H.__.some(function(a){try{if(a.__P&&a.__c){if(r===void 0){for(r=e.__;r&&(!r.__c||!r.__c.__P);)r=r.__;r=r&&r.__c}a.__P=r,Sn(sr.push(a))}else Rt(a)}catch(n){t=n}}),o.__H=void 0,t&&$.__e(t,o.__v))};var kn=typeof requestAnimationFrame=="function";function Ed(e){var t=function(){clearTimeout(r),kn&&cancelAnimationFrame(o),setTimeout(e)},r=setTimeout(t,35),o=kn&&requestAnimationFrame(t)}function Sn(e){e!=1&&xn==$.requestAnimationFrame||((xn=$.requestAnimationFrame)||Ed)(Td)}function Rt(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function wo(e){e.__c=e.__()}function yo(e,t){return!e||e.length!=t.length||t.some(function(r,o){return!vo(r,e[o])})}function Rn(e,t){return typeof t=="function"?t(e):t}var Bd=Symbol.for("preact-signals");function fr(){if(Re>1)Re--;else{var e,t=!1;for((function(){var a=lr;for(lr=void 0;a!==void 0;){var n=a.S;if(n.v===a.v)for(var i=n.t;i!==void 0;i=i.x)i.i===a.i&&(i.i=n.i);a=a.o}})();Lt!==void 0;){var r=Lt;for(Lt=void 0,ir++;r!==void 0;){var o=r.u;if(r.u=void 0,r.f&=-3,!(8&r.f)&&Ln(r))try{r.c()}catch(a){t||(e=a,t=!0)}r=o}}if(ir=0,Re--,t)throw e}}function be(e){if(Re>0)return e();bo=++Dd,Re++;try{return e()}finally{fr()}}var Mt,I=void 0;function Y(e){var t=I,r=Mt;I=void 0,Mt=void 0;try{return e()}finally{I=t,Mt=r}}var Lt=void 0,Re=0,ir=0,Dd=0,bo=0,lr=void 0,dr=0;function Mn(e){if(I!==void 0){var t=e.n;if(t===void 0||t.t!==I)return t={i:0,S:e,p:I.s,n:void 0,t:I,e:void 0,x:void 0,r:t},I.s!==void 0&&(I.s.n=t),I.s=t,e.n=t,32&I.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=I.s,t.n=void 0,I.s.n=t,I.s=t),t}}function j(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}j.prototype.brand=Bd;j.prototype.h=function(){return!0};j.prototype.S=function(e){var t=this,r=this.t;r!==e&&e.e===void 0&&(e.x=r,this.t=e,r!==void 0?r.e=e:Y(function(){var o;(o=t.W)==null||o.call(t)}))};j.prototype.U=function(e){var t=this;if(this.t!==void 0){var r=e.e,o=e.x;r!==void 0&&(r.x=o,e.e=void 0),o!==void 0&&(o.e=r,e.x=void 0),e===this.t&&(this.t=o,o===void 0&&Y(function(){var a;(a=t.Z)==null||a.call(t)}))}};j.prototype.subscribe=function(e){var t=this;return G(function(){var r=t.value;Y(function(){return e(r)})},{name:"sub"})};j.prototype.valueOf=function(){return this.value};j.prototype.toString=function(){return this.value+""};j.prototype.toJSON=function(){return this.value};j.prototype.peek=function(){var e=this;return Y(function(){return e.value})};Object.defineProperty(j.prototype,"value",{get:function(){var e=Mn(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if(ir>100)throw new Error("Cycle detected");(function(r){Re!==0&&ir===0&&r.l!==bo&&(r.l=bo,lr={S:r,v:r.v,i:r.i,o:lr})})(this),this.v=e,this.i++,dr++,Re++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{fr()}}}});function _(e,t){return new j(e,t)}function Ln(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function Tn(e){for(var t=e.s;t!==void 0;t=t.n){var r=t.S.n;if(r!==void 0&&(t.r=r),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function En(e){for(var t=e.s,r=void 0;t!==void 0;){var o=t.p;t.i===-1?(t.S.U(t),o!==void 0&&(o.n=t.n),t.n!==void 0&&(t.n.p=o)):r=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=o}e.s=r}function $e(e,t){j.call(this,void 0,t),this.x=e,this.s=void 0,this.g=dr-1,this.f=4}$e.prototype=new j;$e.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===dr))return!0;if(this.g=dr,this.f|=1,this.i>0&&!Ln(this))return this.f&=-2,!0;var e=I;try{Tn(this),I=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(r){this.v=r,this.f|=16,this.i++}return I=e,En(this),this.f&=-2,!0};$e.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}j.prototype.S.call(this,e)};$e.prototype.U=function(e){if(this.t!==void 0&&(j.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}};$e.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}};Object.defineProperty($e.prototype,"value",{get:function(){if(1&this.f)throw new Error("Cycle detected");var e=Mn(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}});function M(e,t){return new $e(e,t)}function Bn(e){var t=e.j;if(e.j=void 0,typeof t=="function"){Re++;var r=I;I=void 0;try{t()}catch(o){throw e.x=void 0,e.f&=-2,e.f|=8,ko(e),o}finally{I=r,fr()}}}function ko(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,Bn(e)}function qd(e){if(I!==this)throw new Error("Out-of-order effect");En(this),I=e,this.f&=-2;try{8&this.f&&ko(this)}finally{fr()}}function st(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,Mt&&Mt.push(this)}st.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t=="function"&&(this.j=t)}finally{e()}};st.prototype.S=function(){if(1&this.f)throw new Error("Cycle detected");this.f|=1,this.f&=-9,Bn(this),Tn(this),Re++;var e=I;return I=this,qd.bind(this,e)};st.prototype.N=function(){2&this.f||(this.f|=2,this.u=Lt,Lt=this)};st.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||ko(this)};st.prototype.dispose=function(){this.d()};function G(e,t){var r=new st(e,t);try{r.c()}catch(a){throw r.d(),a}var o=r.d.bind(r);return o[Symbol.dispose]=o,o}var So,it,ur,Fd=typeof window<"u"&&!!window.__PREACT_SIGNALS_DEVTOOLS__,Dn=[],qn=[];G(function(){So=this.N})();function Ke(e,t){q[e]=t.bind(null,q[e]||function(){})}function Tt(e){if(ur){var t=ur;ur=void 0,t()}ur=e&&e.S()}function On(e){var t=this,r=e.data,o=zd(r);o.name="ReactiveDom",o.value=r;var a=ge(function(){for(var d=t,h=t.__v;h=h.__;)if(h.__c){h.__c.__$f|=4;break}var y=M(function(){var l=o.value.value;return l===0?0:l===!0?"":l||""}),x=M(function(){return!Array.isArray(y.value)&&!po(y.value)}),C=G(function(){if(this.N=Fn,x.value){var l=y.value;d.__v&&d.__v.__e&&d.__v.__e.nodeType===3&&(d.__v.__e.data=l)}}),P=t.__$u.d;return t.__$u.d=function(){C(),P.call(this)},[x,y]},[]),n=a[0],i=a[1];return n.value?i.peek():i.value}On.displayName="ReactiveTextNode";Object.defineProperties(j.prototype,{constructor:{configurable:!0,value:ar(B,null).constructor},type:{configurable:!0,value:On},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}});Ke("__b",function(e,t){if(Tt(),it=void 0,typeof t.type=="string"){var r,o=t.props;for(var a in o)if(a!=="children"){var n=o[a];n instanceof j&&(r||(t.__np=r={}),r[a]=n,o[a]=n.peek())}}e(t)});Ke("__r",function(e,t){if(e(t),t.type!==B){Tt();var r,o=t.__c;o&&(o.__$f&=-2,(r=o.__$u)===void 0&&(o.__$u=r=(function(a,n){var i;return G(function(){i=this},{name:n}),i.c=a,i})((function(a){return function(){var n;Fd&&((n=this.y)==null||n.call(this)),a.__$f|=1,a.setState({})}})(o),typeof t.type=="function"?t.type.displayName||t.type.name:""))),it=o,Tt(r)}});Ke("__e",function(e,t,r,o){Tt(),it=void 0,e(t,r,o)});Ke("diffed",function(e,t){Tt(),it=void 0;var r;if(typeof t.type=="string"&&(r=t.__e)){var o=t.__np,a=t.props,n=r.U;if(n)for(var i in n){var d=n[i];d===void 0||o&&i in o||(d.d(),n[i]=void 0)}if(o){n||(n={},r.U=n);for(var h in o){var y=n[h],x=o[h];y===void 0?(y=Ud(r,h,x,a),n[h]=y):y.o(x,a)}}}e(t)});function Ud(e,t,r,o){var a=t in e&&e.ownerSVGElement===void 0,n=_(r);return{o:function(i,d){n.value=i,o=d},d:G(function(){this.N=Fn;var i=n.value.value;o[t]!==i&&(o[t]=i,a?e[t]=i:i!=null&&(i!==!1||t[4]==="-")?e.setAttribute(t,i):e.removeAttribute(t))})}}Ke("unmount",function(e,t){if(typeof t.type=="string"){var r=t.__e;if(r){var o=r.U;if(o){r.U=void 0;for(var a in o){var n=o[a];n&&n.d()}}}var i=t.__np;if(i){var d=t.props;for(var h in i)d[h]=i[h]}t.__np=void 0}else{var y=t.__c;if(y){y.__$f|=8;var x=y.__$u;x&&(y.__$u=void 0,x.d());var C=y.__$m;if(C){y.__$m=void 0;for(var P;P=C.pop();)P[Symbol.dispose]&&P[Symbol.dispose]()}}}e(t)});Ke("__k",function(e){return Y(e)});Ke("__h",function(e,t,r,o){o<3&&(t.__$f|=2),e(t,r,o)});Oe.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var r=this.__$u,o=r&&r.s!==void 0;for(var a in t)return!0;if(this.__f||typeof this.u=="boolean"&&this.u===!0){var n=2&this.__$f;if(!(o||n||4&this.__$f)||1&this.__$f)return!0}else if(!(o||4&this.__$f)||3&this.__$f)return!0;for(var i in e)if(i!=="__source"&&e[i]!==this.props[i])return!0;for(var d in this.props)if(!(d in e))return!0;return!1};function zd(e,t){return ge(function(){return _(e,t)},[])}function Co(e,t){var r=F(e);return r.current=e,it.__$f|=4,ge(function(){return M(function(){return r.current()},t)},[])}var Vd=typeof requestAnimationFrame>"u"?setTimeout:function(e){var t=function(){clearTimeout(r),cancelAnimationFrame(o),e()},r=setTimeout(t,35),o=requestAnimationFrame(t)},Hd=function(e){queueMicrotask(function(){queueMicrotask(e)})};function Id(){be(function(){for(var e;e=Dn.shift();)So.call(e)})}function Nd(){Dn.push(this)===1&&(q.requestAnimationFrame||Vd)(Id)}function Wd(){be(function(){for(var e;e=qn.shift();)So.call(e)})}function Fn(){qn.push(this)===1&&(q.requestAnimationFrame||Hd)(Wd)}function Un(e,t){var r=F(e);r.current=e;var o=it;z(function(){return G(function(){if(this.N=Nd,!(o&&8&o.__$f))return r.current()},t)},[])}var ke=_({tag:"",first:{}}),pr=new Map,lt,Q=M(()=>ke.value.tag);function Vn(){return f[Q.value]?.locale}function ft(e){ke.value=e}function zn(e){pr.set(e,(pr.get(e)??0)+1)}async function dt(e,t,r=!1){let o=f[e]?.[t]??"";r&&zn(o);let a=pr.has(o)?`${o}?${pr.get(o)}`:o;try{return(await import(new URL(a,import.meta.url).href)).default}catch(n){throw zn(o),n}}async function cr(e){let[t,r]=await Promise.all([dt(e,"first"),dt(e,"rest"),dt(e,"guide")]);return{tag:e,first:t,rest:r}}function Me({afresh:e=!1}={}){let{tag:t,rest:r}=ke.peek();return r?Promise.resolve():(lt&&!e||(lt=dt(t,"rest",lt!==void 0).then(o=>{ke.peek().tag===t&&(ke.value={...ke.peek(),rest:o})},o=>{throw lt=void 0,o})),lt)}var Ao=M(()=>ke.value.first);function Hn(e){return e in Ao.value||e in(ke.value.rest??{})}function In(e){let t=Ao.value[e]??ke.value.rest?.[e];return t||(ke.peek().rest?()=>Ao.value["app.unknown-message"]?.({})??"":(Me().catch(()=>{}),()=>""))}var Nn="\uFDD0",jd=/\uFDD0[^\uFDD0]*\uFDD0/g;function S(e,...[t]){return{id:e,values:t}}function Wn(e){return typeof e=="string"?e.replaceAll(Nn,""):Array.isArray(e)?e.map(Wn):typeof e=="object"&&e?W(e):e}function jn({id:e,values:t}){let r={...t};for(let o in r)r[o]=Wn(r[o]);return In(e)(r)}function Gn(e){return jn(e).split(Nn)}function W(e){return jn(e).replace(jd,"")}function he(e){let t=W(e);return t.charAt(0).toUpperCase()+t.slice(1)}function v(e,...t){return W(S(e,...t))}function Xn(e){return e.filter(Boolean).reduce((t,r)=>t?v("common.sentences",{first:t,next:r}):r,"")}var ne=class extends Error{constructor(r,o=[]){super(r.id);this.reason=r;this.squares=o;this.code=r.id}reason;squares;code};function mr(e){if(e.error)throw new ne(e.error.cause,e.error.squares);return e.reply}function Gd(e){return e instanceof ne&&e.code==="error.cancelled"}function Et(e){return e instanceof ne&&!e.code.startsWith("worker.")&&!Gd(e)}function Fe(e){return e instanceof ne?e.reason:S("error.unexpected",{detail:e instanceof Error?e.message:String(e)})}async function Jn(e,t){let r=await fetch(e);if(!r.ok)throw new Error(`the server answered ${r.status}`);return t?.(r),r.headers.get("Content-Type")==="application/wasm"?WebAssembly.compileStreaming(r):WebAssembly.compile(await r.arrayBuffer())}async function $n(e,t){let r=e.body?.getReader();for(;r;){let{done:o,value:a}=await r.read();if(o)return;t(a)}}(()=>{let e=()=>{let o=new Error("not implemented");return o.code="ENOSYS",o};if(!globalThis.fs){let o="";globalThis.fs={constants:{O_WRONLY:-1,O_RDWR:-1,O_CREAT:-1,O_TRUNC:-1,O_APPEND:-1,O_EXCL:-1,O_DIRECTORY:-1},writeSync(a,n){o+=r.decode(n);let i=o.lastIndexOf(`
`);return i!=-1&&(console.log(o.substring(0,i)),o=o.substring(i+1)),n.length},write(a,n,i,d,h,y){if(i!==0||d!==n.length||h!==null){y(e());return}let x=this.writeSync(a,n);y(null,x)},chmod(a,n,i){i(e())},chown(a,n,i,d){d(e())},close(a,n){n(e())},fchmod(a,n,i){i(e())},fchown(a,n,i,d){d(e())},fstat(a,n){n(e())},fsync(a,n){n(null)},ftruncate(a,n,i){i(e())},lchown(a,n,i,d){d(e())},link(a,n,i){i(e())},lstat(a,n){n(e())},mkdir(a,n,i){i(e())},open(a,n,i,d){d(e())},read(a,n,i,d,h,y){y(e())},readdir(a,n){n(e())},readlink(a,n){n(e())},rename(a,n,i){i(e())},rmdir(a,n){n(e())},stat(a,n){n(e())},symlink(a,n,i){i(e())},truncate(a,n,i){i(e())},unlink(a,n){n(e())},utimes(a,n,i,d){d(e())}}}if(globalThis.process||(globalThis.process={getuid(){return-1},getgid(){return-1},geteuid(){return-1},getegid(){return-1},getgroups(){throw e()},pid:-1,ppid:-1,umask(){throw e()},cwd(){throw e()},chdir(){throw e()}}),globalThis.path||(globalThis.path={resolve(...o){return o.join("/")}}),!globalThis.crypto)throw new Error("globalThis.crypto is not available, polyfill required (crypto.getRandomValues only)");if(!globalThis.performance)throw new Error("globalThis.performance is not available, polyfill required (performance.now only)");if(!globalThis.TextEncoder)throw new Error("globalThis.TextEncoder is not available, polyfill required");if(!globalThis.TextDecoder)throw new Error("globalThis.TextDecoder is not available, polyfill required");let t=new TextEncoder("utf-8"),r=new TextDecoder("utf-8");globalThis.Go=class{constructor(){this.argv=["js"],this.env={},this.exit=l=>{l!==0&&console.warn("exit code:",l)},this._exitPromise=new Promise(l=>{this._resolveExitPromise=l}),this._pendingEvent=null,this._scheduledTimeouts=new Map,this._nextCallbackTimeoutID=1;let o=(l,w)=>{this.mem.setUint32(l+0,w,!0),this.mem.setUint32(l+4,Math.floor(w/4294967296),!0)},a=(l,w)=>{this.mem.setUint32(l+0,w,!0)},n=l=>{let w=this.mem.getUint32(l+0,!0),R=this.mem.getInt32(l+4,!0);return w+R*4294967296},i=l=>{let w=this.mem.getFloat64(l,!0);if(w===0)return;if(!isNaN(w))return w;let R=this.mem.getUint32(l,!0);return this._values[R]},d=(l,w)=>{if(typeof w=="number"&&w!==0){if(isNaN(w)){this.mem.setUint32(l+4,2146959360,!0),this.mem.setUint32(l,0,!0);return}this.mem.setFloat64(l,w,!0);return}if(w===void 0){this.mem.setFloat64(l,0,!0);return}let A=this._ids.get(w);A===void 0&&(A=this._idPool.pop(),A===void 0&&(A=this._values.length),this._values[A]=w,this._goRefCounts[A]=0,this._ids.set(w,A)),this._goRefCounts[A]++;let T=0;switch(typeof w){case"object":w!==null&&(T=1);break;case"string":T=2;break;case"symbol":T=3;break;case"function":T=4;break}this.mem.setUint32(l+4,2146959360|T,!0),this.mem.setUint32(l,A,!0)},h=l=>{let w=n(l+0),R=n(l+8);return new Uint8Array(this._inst.exports.mem.buffer,w,R)},y=l=>{let w=n(l+0),R=n(l+8),A=new Array(R);for(let T=0;T<R;T++)A[T]=i(w+T*8);return A},x=l=>{let w=n(l+0),R=n(l+8);return r.decode(new DataView(this._inst.exports.mem.buffer,w,R))},C=(l,w)=>(this._inst.exports.testExport0(),this._inst.exports.testExport(l,w)),P=Date.now()-performance.now();this.importObject={_gotest:{add:(l,w)=>l+w,callExport:C},gojs:{"runtime.wasmExit":l=>{l>>>=0;let w=this.mem.getInt32(l+8,!0);this.exited=!0,delete this._inst,delete this._values,delete this._goRefCounts,delete this._ids,delete this._idPool,this.exit(w)},"runtime.wasmWrite":l=>{l>>>=0;let w=n(l+8),R=n(l+16),A=this.mem.getInt32(l+24,!0);fs.writeSync(w,new Uint8Array(this._inst.exports.mem.buffer,R,A))},"runtime.resetMemoryDataView":l=>{l>>>=0,this.mem=new DataView(this._inst.exports.mem.buffer)},"runtime.nanotime1":l=>{l>>>=0,o(l+8,(P+performance.now())*1e6)},"runtime.walltime":l=>{l>>>=0;let w=new Date().getTime();o(l+8,w/1e3),this.mem.setInt32(l+16,w%1e3*1e6,!0)},"runtime.scheduleTimeoutEvent":l=>{l>>>=0;let w=this._nextCallbackTimeoutID;this._nextCallbackTimeoutID++,this._scheduledTimeouts.set(w,setTimeout(()=>{for(this._resume();this._scheduledTimeouts.has(w);)console.warn("scheduleTimeoutEvent: missed timeout event"),this._resume()},n(l+8))),this.mem.setInt32(l+16,w,!0)},"runtime.clearTimeoutEvent":l=>{l>>>=0;let w=this.mem.getInt32(l+8,!0);clearTimeout(this._scheduledTimeouts.get(w)),this._scheduledTimeouts.delete(w)},"runtime.getRandomData":l=>{l>>>=0,crypto.getRandomValues(h(l+8))},"syscall/js.finalizeRef":l=>{l>>>=0;let w=this.mem.getUint32(l+8,!0);if(this._goRefCounts[w]--,this._goRefCounts[w]===0){let R=this._values[w];this._values[w]=null,this._ids.delete(R),this._idPool.push(w)}},"syscall/js.stringVal":l=>{l>>>=0,d(l+24,x(l+8))},"syscall/js.valueGet":l=>{l>>>=0;let w=Reflect.get(i(l+8),x(l+16));l=this._inst.exports.getsp()>>>0,d(l+32,w)},"syscall/js.valueSet":l=>{l>>>=0,Reflect.set(i(l+8),x(l+16),i(l+32))},"syscall/js.valueDelete":l=>{l>>>=0,Reflect.deleteProperty(i(l+8),x(l+16))},"syscall/js.valueIndex":l=>{l>>>=0,d(l+24,Reflect.get(i(l+8),n(l+16)))},"syscall/js.valueSetIndex":l=>{l>>>=0,Reflect.set(i(l+8),n(l+16),i(l+24))},"syscall/js.valueCall":l=>{l>>>=0;try{let w=i(l+8),R=Reflect.get(w,x(l+16)),A=y(l+32),T=Reflect.apply(R,w,A);l=this._inst.exports.getsp()>>>0,d(l+56,T),this.mem.setUint8(l+64,1)}catch(w){l=this._inst.exports.getsp()>>>0,d(l+56,w),this.mem.setUint8(l+64,0)}},"syscall/js.valueInvoke":l=>{l>>>=0;try{let w=i(l+8),R=y(l+16),A=Reflect.apply(w,void 0,R);l=this._inst.exports.getsp()>>>0,d(l+40,A),this.mem.setUint8(l+48,1)}catch(w){l=this._inst.exports.getsp()>>>0,d(l+40,w),this.mem.setUint8(l+48,0)}},"syscall/js.valueNew":l=>{l>>>=0;try{let w=i(l+8),R=y(l+16),A=Reflect.construct(w,R);l=this._inst.exports.getsp()>>>0,d(l+40,A),this.mem.setUint8(l+48,1)}catch(w){l=this._inst.exports.getsp()>>>0,d(l+40,w),this.mem.setUint8(l+48,0)}},"syscall/js.valueLength":l=>{l>>>=0,o(l+16,parseInt(i(l+8).length))},"syscall/js.valuePrepareString":l=>{l>>>=0;let w=t.encode(String(i(l+8)));d(l+16,w),o(l+24,w.length)},"syscall/js.valueLoadString":l=>{l>>>=0;let w=i(l+8);h(l+16).set(w)},"syscall/js.valueInstanceOf":l=>{l>>>=0,this.mem.setUint8(l+24,i(l+8)instanceof i(l+16)?1:0)},"syscall/js.copyBytesToGo":l=>{l>>>=0;let w=h(l+8),R=i(l+32);if(!(R instanceof Uint8Array||R instanceof Uint8ClampedArray)){this.mem.setUint8(l+48,0);return}let A=R.subarray(0,w.length);w.set(A),o(l+40,A.length),this.mem.setUint8(l+48,1)},"syscall/js.copyBytesToJS":l=>{l>>>=0;let w=i(l+8),R=h(l+16);if(!(w instanceof Uint8Array||w instanceof Uint8ClampedArray)){this.mem.setUint8(l+48,0);return}let A=R.subarray(0,w.length);w.set(A),o(l+40,A.length),this.mem.setUint8(l+48,1)},debug:l=>{console.log(l)}}}}async run(o){if(!(o instanceof WebAssembly.Instance))throw new Error("Go.run: WebAssembly.Instance expected");this._inst=o,this.mem=new DataView(this._inst.exports.mem.buffer),this._values=[NaN,0,null,!0,!1,globalThis,this],this._goRefCounts=new Array(this._values.length).fill(1/0),this._ids=new Map([[0,1],[null,2],[!0,3],[!1,4],[globalThis,5],[this,6]]),this._idPool=[],this.exited=!1;let a=4096,n=C=>{let P=a,l=t.encode(C+"\0");return new Uint8Array(this.mem.buffer,a,l.length).set(l),a+=l.length,a%8!==0&&(a+=8-a%8),P},i=this.argv.length,d=[];this.argv.forEach(C=>{d.push(n(C))}),d.push(0),Object.keys(this.env).sort().forEach(C=>{d.push(n(`${C}=${this.env[C]}`))}),d.push(0);let y=a;if(d.forEach(C=>{this.mem.setUint32(a,C,!0),this.mem.setUint32(a+4,0,!0),a+=8}),a>=12288)throw new Error("total length of command line and environment variables exceeds limit");this._inst.exports.run(i,y),this.exited&&this._resolveExitPromise(),await this._exitPromise}_resume(){if(this.exited)throw new Error("Go program has already exited");this._inst.exports.resume(),this.exited&&this._resolveExitPromise()}_makeFuncWrapper(o){let a=this;return function(){let n={id:o,this:this,args:arguments};return a._pendingEvent=n,a._resume(),n.result}}}})();async function Kn(e,t,r){let o=new Go,a=await WebAssembly.instantiate(e,{...o.importObject,...r?.imports});return await r?.attach(a.exports.mem),Object.assign(globalThis,{breakthroughHost:t}),{exited:o.run(a)}}var Po={},Xd=2e4,Yn,Le=_("loading"),Ue=new Promise(e=>{Yn=e});function Jd(){try{return new WebAssembly.Module(new TextEncoder().encode("\0asm\0\0\0")),!0}catch{return!1}}async function gr(){if(!Jd()){Le.value="unsupported";return}let e=Le.peek()==="failed";Le.value="loading";let t=setTimeout(()=>{Le.value="slow"},Xd);try{let r=await(e?Jn(new URL("page-25de0b01e0.wasm",import.meta.url)):headStart.program);await Kn(r,Po)}catch{Le.value="failed";return}finally{clearTimeout(t)}Le.value="ready",Yn()}function L(e){return(t,r)=>{if(!Po.request)throw new ne(S("error.not-loaded"));let o=Po.request(e,JSON.stringify(t??{}),r?.data);return mr(JSON.parse(o))}}function ze(){return new Promise(e=>requestAnimationFrame(()=>setTimeout(e)))}var th=500;function rh(e,t){return new Promise(r=>{setTimeout(()=>{t.aborted||r()},e)})}var Te="breakthrough.session",Zn="breakthrough.set-aside",Qn="breakthrough.early-move",_o="breakthrough.picture",Bt="breakthrough.save",es="breakthrough.puzzles",ts="breakthrough-games",rs="breakthrough.edit.",os="breakthrough.draft.",as="breakthrough.reviewing",ns="breakthrough.safekeeping.",uh="breakthrough.run.";var $d=1e3,Kd=15,Yd={loading:S("worker.not-loaded"),stalled:S("worker.stalled"),running:S("worker.stopped"),hung:S("worker.hung")},Ro=class{generation=0;awaitedDownload=_(void 0);busy=_(!1);running=_(!1);worker;downloaded;hasWords=!1;pending=new Map;lastId=0;silentPings=0;watchdog;start(){if(this.worker)return this.worker;let t=new Worker(new URL("worker-617f75c26f.js",import.meta.url)),r=()=>this.worker===t,o=Me({afresh:this.generation>0}).then(()=>{this.hasWords=!0,this.running.value=this.downloaded===100},()=>{r()&&this.fail("loading")});return t.onmessage=async({data:a})=>{!this.hasWords&&a.kind!=="downloaded"&&await o,r()&&this.receive(a)},t.onerror=a=>this.fail(a instanceof ErrorEvent?"running":"loading"),this.worker=t,t}async request(t,r,o={}){let{signal:a,onProgress:n,data:i}=o;this.lastId++;let d=this.lastId,h={error:{cause:S("error.cancelled")}},y=()=>{this.post({kind:"cancel",id:d}),this.pending.get(d)?.settle(h)},x=await new Promise(C=>{if(a?.aborted)return C(h);this.post({kind:"request",id:d,name:t,args:JSON.stringify(r??{}),data:i}),a?.addEventListener("abort",y);let P=l=>{a?.removeEventListener("abort",y),this.pending.delete(d),this.updateWatchdog(),C(l)};this.pending.set(d,{onProgress:n,settle:P}),this.updateWatchdog()});return mr(a?.aborted?h:x)}stop(){this.fail("running")}post(t){this.start().postMessage(t)}receive(t){if(this.silentPings=0,t.kind==="failed"&&this.fail(t.while),t.kind==="downloaded"&&(this.downloaded=t.percent,this.running.value=!this.downloading(),this.awaitedDownload.peek()!==void 0&&this.showDownload()),t.kind!=="answer")return;let r=this.pending.get(t.id);if(!r)return;let o=JSON.parse(t.json);"progress"in o?r.onProgress?.(o.progress):r.settle(o)}updateWatchdog(){if(this.busy.value=this.pending.size>0,this.pending.size===0){clearInterval(this.watchdog),this.watchdog=void 0,this.awaitedDownload.value=void 0;return}this.watchdog??=setInterval(()=>{this.showDownload(),this.silentPings++,this.silentPings>Kd?this.fail(this.downloading()?"stalled":"hung"):this.post({kind:"ping"})},$d)}downloading(){return this.downloaded!==void 0&&(this.downloaded<100||!this.hasWords)}showDownload(){this.awaitedDownload.value=this.downloading()?this.downloaded:void 0}fail(t){this.worker?.terminate(),this.worker=void 0,this.downloaded=void 0,this.running.value=!1,this.generation++,this.silentPings=0;let r={cause:Yd[t]};for(let o of[...this.pending.values()])o.settle({error:r})}},Se=new Ro;function k(e){return(t,r)=>(r?.worker??Se).request(e,t,r)}var Dh=L("guide.try"),qh=L("log.award"),Oh=L("log.note"),Fh=L("log.pending"),Uh=L("log.recounted"),zh=L("log.stored"),Vh=L("log.version1Games"),ss=L("log.version1Puzzles"),Hh=L("players.add"),Ih=L("players.edit"),is=L("players.introduce"),Nh=L("players.join"),Wh=L("players.joins"),jh=L("players.part"),Gh=L("players.remove"),Xh=L("players.restore"),Jh=L("players.rivalries"),$h=L("players.side"),Kh=L("players.switch"),Yh=L("position.play"),Zh=L("position.view"),ls=L("quick.load"),ds=L("quick.move"),us=L("quick.ready"),Qh=L("restore.recognise"),ex=L("restore.session"),tx=L("restore.situation"),rx=L("restore.welcome"),ps=L("round.bringBack"),cs=L("round.checkFlag"),Dt=L("round.configure"),ox=L("round.filed"),ms=L("round.help"),qt=L("round.load"),gs=L("round.moveOn"),hs=L("round.new"),xs=L("round.pause"),hr=L("round.play"),Ot=L("round.playAgainst"),vs=L("round.playComputer"),ws=L("round.playFrom"),ax=L("round.records"),ys=L("round.redo"),bs=L("round.rematch"),nx=L("round.resetTally"),ks=L("round.resign"),sx=L("round.restoreTally"),ix=L("round.resume"),xr=L("round.show"),Ss=L("round.start"),lx=L("round.studied"),Cs=L("round.think"),As=L("round.undo"),Ps=L("round.unpause"),dx=L("safekeeping.advise"),fx=k("analysis.answer"),ux=k("analysis.change"),px=k("analysis.deepen"),cx=k("analysis.defend"),mx=k("analysis.edit"),gx=k("analysis.glance"),hx=k("analysis.link"),xx=k("analysis.open"),vx=k("analysis.prove"),wx=k("analysis.read"),yx=k("analysis.san"),bx=k("analysis.setUp"),kx=k("analysis.threat"),Sx=k("backup.close"),Cx=k("backup.events"),Ax=k("backup.open"),Px=k("backup.read"),_x=k("backup.summary"),Rx=k("backup.write"),Mx=k("badges.find"),Lx=k("badges.ofRound"),_s=k("book.load"),Tx=k("book.moves"),Rs=k("book.pick"),Ms=k("coach.hint"),Ls=k("coach.warning"),Ts=k("computer.move"),Es=k("computer.ready"),Ex=k("course.guess"),Bx=k("course.hint"),Dx=k("course.look"),qx=k("course.map"),Ox=k("course.stage"),Fx=k("course.stars"),Ux=k("course.try"),zx=k("drill.deck"),Vx=k("drill.make"),Hx=k("drill.reason"),Ix=k("drill.renew"),Nx=k("drill.try"),Wx=k("explorer.objection"),jx=k("explorer.openings"),Gx=k("games.arrange"),Xx=k("games.backlog"),Jx=k("games.check"),$x=k("games.gallery"),Kx=k("games.ids"),Yx=k("games.insights"),Zx=k("games.level"),Qx=k("games.likelyOwner"),ev=k("games.list"),tv=k("games.load"),rv=k("games.opponents"),ov=k("games.owns"),av=k("games.people"),nv=k("games.summaries"),sv=k("games.unreviewed"),iv=k("library.check"),lv=k("library.entry"),dv=k("library.import"),fv=k("library.inspect"),uv=k("library.merge"),pv=k("library.place"),cv=k("library.resume"),mv=k("library.round"),gv=k("log.gather"),hv=k("log.recount"),xv=k("log.upgrade"),vv=k("opponent.answers"),wv=k("opponent.open"),yv=k("opponent.study"),bv=k("practice.overview"),kv=k("practice.resume"),Sv=k("practice.try"),Cv=k("progress.add"),Av=k("progress.level"),Pv=k("progress.load"),Mo=k("progress.next"),_v=k("progress.overview"),Bs=k("progress.plan"),Rv=k("progress.rating"),Mv=k("progress.save"),Lv=k("progress.today"),Tv=k("puzzle.calendar"),Ev=k("puzzle.daily"),Bv=k("puzzle.get"),Ds=k("puzzle.load"),Dv=k("puzzle.next"),qv=k("puzzle.progress"),Ov=k("puzzle.sheet"),Fv=k("puzzle.solution"),Uv=k("puzzle.try"),zv=k("remark.choose"),Vv=k("review.join"),Hv=k("review.open"),Iv=k("review.plan"),Nv=k("review.prove"),Wv=k("review.retry"),jv=k("review.stretch"),Gv=k("run.open"),Xv=k("run.play"),Jv=k("run.results"),$v=k("run.start"),qs=k("wide.load"),Os=k("wide.ready");var Fs=5e3,Qd=2e4,Ve=_([]),Us=0;function ut(e){return e.topic??JSON.stringify(e.text)}function He(e){Ve.peek().some(t=>ut(t)===e)&&(Ve.value=Ve.peek().filter(t=>ut(t)!==e))}function X(e){Us++;let t={...e,serial:Us};if(He(ut(t)),Ve.value=[...Ve.peek(),t],t.problem)return;function r(){Ve.peek().includes(t)&&(t.held?setTimeout(r,Fs):He(ut(t)))}setTimeout(r,t.action?Qd:Fs)}var vr=class{constructor(t,r){this.area=t;this.prefix=r}area;prefix;inMemory=new Map;names(){let r=(this.attempt(o=>Object.keys(o))??[]).filter(o=>o.startsWith(this.prefix)).map(o=>o.slice(this.prefix.length));return[...new Set([...r,...this.inMemory.keys()])].sort()}read(t=""){try{return JSON.parse(this.inMemory.get(t)??globalThis[this.area].getItem(this.prefix+t)??"")??void 0}catch{return}}write(t,r){let o=JSON.stringify(r);try{globalThis[this.area].setItem(this.prefix+t,o),this.inMemory.delete(t)}catch{this.inMemory.set(t,o)}}remove(t){this.inMemory.delete(t),this.attempt(r=>r.removeItem(this.prefix+t))}attempt(t){try{return t(globalThis[this.area])}catch{return}}};function zs(e,t){let r=document.createElement("a");r.href=URL.createObjectURL(new Blob([t],{type:"application/octet-stream"})),r.download=e,r.click(),setTimeout(()=>URL.revokeObjectURL(r.href),6e4)}async function yw(e){if(!matchMedia("(pointer: coarse)").matches||!navigator.canShare?.({files:[e]}))return"refused";try{return await navigator.share({files:[e]}),"shared"}catch(r){return r instanceof DOMException&&r.name==="AbortError"?"cancelled":"refused"}}var ef=5e3,Hs=1440*6e4;function Is(){let e=new Date,t=-e.getTimezoneOffset();return{day:Math.floor((e.getTime()+t*6e4)/Hs),zone:t}}var Vs,Lo=_(Is(),{watched(){Vs=setInterval(wr,ef),document.addEventListener("visibilitychange",wr)},unwatched(){clearInterval(Vs),document.removeEventListener("visibilitychange",wr)}});function wr(){let e=Is(),t=Lo.peek();(e.day!==t.day||e.zone!==t.zone)&&(Lo.value=e)}function pt(){return wr(),Lo}function Lw({day:e}){return new Date(e*Hs).toISOString().slice(0,10)}var yr={round:{id:"",players:{computer:!0,level:2,human:"blue"},seats:[{who:"local",player:".first"},{who:"computer",level:2}],start:"pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1",moves:[],helped:!1,setUp:!1},fen:"pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1",turn:"blue",thinking:!1,quick:!0,shown:0,board:{fen:"pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1",turn:"blue",pieces:{a1:"blue",a2:"blue",a7:"red",a8:"red",b1:"blue",b2:"blue",b7:"red",b8:"red",c1:"blue",c2:"blue",c7:"red",c8:"red",d1:"blue",d2:"blue",d7:"red",d8:"red",e1:"blue",e2:"blue",e7:"red",e8:"red",f1:"blue",f2:"blue",f7:"red",f8:"red",g1:"blue",g2:"blue",g7:"red",g8:"red",h1:"blue",h2:"blue",h7:"red",h8:"red"},destinations:{a1:[],a2:["a3","b3"],b1:[],b2:["a3","b3","c3"],c1:[],c2:["b3","c3","d3"],d1:[],d2:["c3","d3","e3"],e1:[],e2:["d3","e3","f3"],f1:[],f2:["e3","f3","g3"],g1:[],g2:["f3","g3","h3"],h1:[],h2:["g3","h3"]}},left:{blue:16,red:16},canUndo:!1,canRedo:!1,canResign:!1,resigner:"blue",canBringBack:!1,settings:{computer:!0,sound:!0,level:2,human:"blue",bottom:"blue",warnings:!1,fairMatch:!1},maxLevel:10,tally:{blue:0,red:0,computer:[]},unfiled:0,log:{device:"",events:0,pending:0,stale:!1},player:".first",players:[{id:".first"}],standing:{beginner:!0,newcomer:!0}};var rf=250,ct=null,Sr=!1,kr=!1;function To(){kr||(kr=!0,X({topic:"unsaved",problem:!0,text:S("store.cannot-save")}))}function Ws(){try{let e=localStorage.getItem(Te);return e===ct?void 0:(ct=e,Sr=!1,e??void 0)}catch{To();return}}function mt(e){if(Sr)return!1;try{localStorage.setItem(Te,e)}catch{return To(),!1}return ct=e,kr=!1,He("unsaved"),!0}function Eo(){Sr=!0}function Cr(e,t,r){try{localStorage.setItem(`${Zn}.${Date.now()}.${e}`,t),localStorage.removeItem(e),e===Te&&(ct=null)}catch{e===Te&&Eo(),To()}X({problem:!0,text:S("store.set-aside",{why:r}),action:{label:S("store.download-it"),run:()=>zs(`${e.replace(".","-")}.json`,t)}})}var br;function Ns(){try{br&&localStorage.setItem(_o,JSON.stringify(br))}catch{}br=void 0}function Bo(e){ct===null||kr||Sr||(br={program:"page-25de0b01e0.wasm",save:ct,snapshot:e},setTimeout(Ns,rf),addEventListener("pagehide",Ns))}function Ft({day:e}){return e!==void 0&&e<pt().value.day}function of(e){if(!e.round.outcome||!Ft(e.round))return e;let t={...e.round,moves:[],outcome:void 0};return{...e,round:t,turn:"blue",shown:0,board:{...e.board,pieces:{},destinations:{}}}}function js(){let e=yr,t=null;try{t=localStorage.getItem(Te)??localStorage.getItem(Bt);let r=JSON.parse(localStorage.getItem(_o)??"{}");if(r.program==="page-25de0b01e0.wasm"&&r.save===t)return of(r.snapshot)}catch{}return t===null?e:{...e,board:{...e.board,pieces:{},destinations:{}}}}var af='{"version":2}';function Gs(e,t){let r;try{r=localStorage.getItem(e)}catch{return}if(!(r===null||e===Bt&&r===af))try{let o=t(r);return mt(o.save)&&localStorage.removeItem(e),o}catch(o){if(!Et(o))throw o;Cr(e,r,o.reason);return}}function Xs(){return Gs(Bt,e=>qt({save:e}))}function Js(){return Gs(es,ss)}var b=_(js()),O=_(!1),zt=_(!1),qo=new vr("localStorage",Qn),Ee=_(qo.read()),$s=Ee.peek()?[ei]:[],Ar="",Do;function by(){return Ut(),Ar}function Oo(e,t){Ar=e.save,be(()=>{zt.value=t,b.value=e.snapshot})}function Ks(){let e=Ws();if(e!==void 0)try{return qt({save:e})}catch(t){if(!Et(t))throw t;if(t.code==="round.newer-save"&&O.peek()){Eo();let r={label:S("common.reload"),run:()=>location.reload()};X({problem:!0,text:S("store.newer-tab"),action:r})}else Cr(Te,e,t.reason),O.peek()&&mt(Ar);return}}function Ut(){let e=Ks();if(!e)return!1;let t=b.peek(),r=e.snapshot,o=t.fen===r.fen&&t.round.outcome?.by===r.round.outcome?.by;return Oo(e,!0),o||X({text:S("store.round-updated")}),!o}function Ys(e){e.save!==Ar&&(mt(e.save),Bo(e.snapshot)),Oo(e,!1)}function ie(e){return Ut()?!1:(Ys(e(b.peek())),!0)}function ue(e){Ut(),Ys(e())}function xe(e){O.peek()?e():$s.push(e)}function Zs(e){qo.write("",e),Ee.value=e,Do=performance.now(),xe(ei)}function Qs(){return Do===void 0?0:performance.now()-Do}function ei(){let e=Ee.peek();try{e&&ie(()=>hr(e))}catch(t){if(!Et(t))throw t}finally{qo.remove(""),Ee.value=void 0}}function nf(){let e=qt({save:null});return mt(e.save),e}function ti(){let e=Ks()??Xs()??nf(),t=Js()??e,r=JSON.stringify(t.snapshot)===JSON.stringify(b.peek());be(()=>{Oo(r?{...t,snapshot:b.peek()}:t,!1),O.value=!0,Bo(t.snapshot);for(let o of $s.splice(0))o()}),addEventListener("storage",({key:o})=>{o===Te&&Ut()}),addEventListener("pageshow",Ut)}function Ly(){let e=navigator.userAgent;return/iPhone|iPad|iPod/.test(e)?!0:/Macintosh.*AppleWebKit\//.test(e)&&!/Chrom(e|ium)\//.test(e)}function ri(){return"standalone"in navigator&&navigator.standalone===!0?!0:matchMedia("(display-mode: standalone)").matches}async function Ty(){return await navigator.storage?.persisted?.().catch(()=>!1)??!1}function Ey(){navigator.storage?.persist?.().catch(()=>{})}var ai=()=>{};function oi(e,t){let r=M(e);G(()=>{r.value&&!zt.peek()&&t().catch(ai)})}function Fo(...e){return[...Object.keys(localStorage),...Object.keys(sessionStorage)].some(r=>e.some(o=>r.startsWith(o)))}async function sf(){Fo(rs,os)&&await(await import("./drafts-CFCVLOXG.js")).finishDrafts()}async function lf(){Fo(as)&&(await import("./reviewing-FMA4BEXO.js")).resumeReviewing()}async function df(){(Fo(ns)||ri())&&await(await import("./advice-FCTYG77O.js")).checkStorage()}async function ff(){!((await indexedDB.databases?.())?.some(({name:t})=>t===ts)??!0)&&b.peek().log.events===0||(await(await import("./events-Z5HZEFO4.js")).catchUp(),await(await import("./history-BDB6ML3R.js")).readyHistory(),await(await import("./badges-2HHXAERC.js")).awardEarlierBadges())}function ni(){oi(()=>b.value.unfiled,async()=>(await import("./rounds-J2T7UTXU.js")).fileRounds()),oi(()=>b.value.log.pending||b.value.log.stale,async()=>(await import("./events-Z5HZEFO4.js")).storeEvents());for(let e of[sf,lf,df,ff])ze().then(e).catch(ai)}function si(e={}){let{dataset:t}=document.documentElement;for(let r of["board","pieces","theme","coordinates"]){let o=e[r];o?t[r]!==o&&(t[r]=o):delete t[r]}document.querySelectorAll("meta[name=theme-color]").forEach((r,o)=>{let a=o?"dark":"light";r.media=e.theme?e.theme===a?"all":"not all":`(prefers-color-scheme: ${a})`})}var uf=[{pitch:1,length:1,volume:1},{pitch:4,length:.25,volume:.22}];function gt(e,t,r){return e.map((o,a)=>[a*t,o,r,.13])}var pf={move:[[0,262,.14,.26]],capture:[[0,392,.1,.2],[.07,196,.24,.3]],right:gt([523,784],.09,.4),wrong:gt([220,196],.12,.25),star:gt([784,880,1047],.2,.6),win:gt([392,523,659,784,1047],.1,.7),loss:gt([392,330,262],.17,.6),low:gt([880,880],.14,.12)},cf=170,mf=3e3,Uo,ii,zo=!1;function gf(e,[t,r,o,a]){let n=e.currentTime+t;for(let i of uf){let d=n+o*i.length,h=new OscillatorNode(e,{frequency:r*i.pitch}),y=new GainNode(e,{gain:0});y.gain.setValueAtTime(0,n).linearRampToValueAtTime(a*i.volume,n+.005),y.gain.exponentialRampToValueAtTime(5e-4,d),h.connect(y).connect(e.destination),h.start(n),h.stop(d)}}function li(){if(typeof AudioContext>"u")return;Uo??=new AudioContext;let e=Uo;return zo=!1,e.resume().catch(()=>{}),clearTimeout(ii),ii=setTimeout(()=>{zo=e.state==="running",e.suspend().catch(()=>{})},mf),e}function hf(e){if(navigator.userActivation?.hasBeenActive===!1)return;let t=li();if(t)for(let r of pf[e])gf(t,r)}function di(){let e=()=>{b.peek().settings.sound&&!zo&&Uo?.state!=="running"&&li()};addEventListener("touchend",e,{capture:!0,passive:!0})}function Vo(e){b.peek().settings.sound&&setTimeout(hf,cf,e)}function ht({round:e}){let t=e.players.computer&&e.outcome?.winner!==e.players.human,r=e.outcome&&(t?"loss":"win");Vo(r??(e.moves.at(-1)?.capture?"capture":"move"))}var Pr=_(!1),xt=_(!1);async function Ie(){(await fetch(location.pathname,{cache:"no-store"}).catch(()=>{}))?.ok?location.reload():X({text:S("app.out-of-reach")})}async function xf(e){let[t]=await Promise.all([import("./live-H4DBKELP.js"),Me()]).catch(()=>[]);if(t)return t.bringToLife(e);X({text:S("guide.not-loaded"),problem:!0,action:{label:S("common.reload"),run:Ie}})}async function _r(){await Ue;let e=new IntersectionObserver(t=>{for(let{target:r}of t.filter(o=>o.isIntersecting))e.unobserve(r),xf(r)},{rootMargin:"200px"});for(let t of document.querySelectorAll("#guide .exercise"))t.querySelector(".diagram")?.setAttribute("tabindex","0"),e.observe(t)}var le=class e{life=new AbortController;retries=_(0);get lifetime(){return this.life.signal}watch(t){this.lifetime.aborted||this.lifetime.addEventListener("abort",G(t))}ask(t){let r=_({fresh:!1});function o(n,i){if(n.aborted){a(i.value);return}let d=r.peek().value;r.value=i,a(d)}function a(n){n instanceof e&&n!==r.peek().value&&n.dispose()}return this.watch(()=>{this.retries.value;let n=new AbortController;return r.value={value:r.peek().value,fresh:!1},t(n.signal).then(i=>o(n.signal,{value:i,fresh:!0}),i=>o(n.signal,{problem:Fe(i),fresh:!0})),()=>n.abort()}),this.lifetime.addEventListener("abort",()=>{let{value:n}=r.peek();n instanceof e&&n.dispose()}),r}retry(){this.retries.value++}dispose(){this.life.abort()}};function Rr(e){let t=ge(()=>Y(e),[]);return N(()=>()=>t.dispose(),[]),t}function Ho(){let e=location.hash.replace(/^#(lesson-(.+))/,"#/learn/$2/$1"),[,t="",r=""]=/^#\/([^?]*)\??(.*)$/.exec(e)??[],[o="",...a]=t.split("/");return{view:o,path:a,query:new URLSearchParams(r)}}var te=_(Ho());addEventListener("hashchange",()=>{te.value=Ho()});function Ce(e,t={}){t.replace?history.replaceState(null,"",e):history.pushState(null,"",e),te.value=Ho()}function vf(){let t=navigator.wakeLock?.request("screen").catch(()=>{});return()=>{t?.then(r=>r?.release())}}function fi(e){let t=M(e);G(()=>t.value?vf():void 0)}function Ye(e){return e==="blue"?0:1}function Vt(e){return e>1e4?1e3:100}function Io(e){let t=Math.ceil(e/Vt(e))*Vt(e),r=Math.floor(t/6e4),o=t%6e4/1e3,a=n=>String(n).padStart(2,"0");return t>0&&t<1e4?`0:0${o.toFixed(1)}`:r<60?`${r}:${a(o)}`:`${Math.floor(r/60)}:${a(r%60)}:${a(o)}`}function wf({initial:e,increment:t}){return`${e%60?Io(e*1e3):e/60}+${t}`}function w0({clock:e,redClock:t}={}){return[e,t].flatMap(r=>r?wf(r):[]).join(" \xB7 ")}var pi=2e3;function yf(){ie(()=>cs())&&b.peek().round.outcome&&ht(b.peek())}var No=class extends le{paused=M(()=>{let{clocks:t}=b.value;return t!==void 0&&(t.paused||t.live&&!O.value)});warning=_(void 0);elapsed=_(0);warned=new Map;left(t,r){let o=r===b.value.turn;return t.left[Ye(r)]-(o?Math.min(this.elapsed.value,t.runs):0)}pause=()=>{O.peek()&&b.peek().clocks?.live&&ue(()=>xs())};resume=()=>xe(()=>ie(()=>Ps()));start(){let t=_(document.hidden),r={signal:this.lifetime};document.addEventListener("visibilitychange",()=>t.value=document.hidden,r),addEventListener("pagehide",this.pause,r),addEventListener("hashchange",()=>/^#[^/]/.test(location.hash)&&this.pause(),r),this.watch(()=>{b.value.clocks?.live&&(t.value||te.value.view!=="")&&Y(this.pause)}),fi(()=>b.value.clocks?.live===!0);let o=M(()=>b.value.clocks);this.watch(()=>{let a=o.value;if(this.elapsed.value=0,a?.live)return Y(()=>this.countDown(a));this.warning.value=void 0,this.warned.clear()})}countDown(t){let{turn:r,thinking:o}=b.value,a=performance.now(),n=setTimeout(yf,Math.min(t.runs||pi,pi)),i,d=()=>{this.elapsed.value=Math.floor(performance.now()-a);let h=this.left(t,r);o||this.warn(r,h,t.low[Ye(r)]),this.elapsed.value<t.runs&&(i=setTimeout(d,h%Vt(h)||Vt(h)))};return d(),()=>{clearTimeout(n),clearTimeout(i)}}warn(t,r,o){r>2*o&&this.warned.delete(t);let a=r<=1e4?1e4:o;r>a||r<=0||a>=(this.warned.get(t)??Number.POSITIVE_INFINITY)||(this.warned.set(t,a),this.warning.value=S("clock.low",{side:t,count:Math.ceil(r/1e3)}),Vo("low"))}},Ae=new No;var bf=15e3,Ze=class{constructor(t,r,o){this.asset=t;this.lacking=r;this.give=o}asset;lacking;give;download;loading=new Map;failed=!1;fetch(){return this.download??=this.fetchBytes(),this.download.catch(()=>this.forget()),this.download}async with(t,r){try{return await t()}catch(o){if(!this.isLacking(o))throw o}return this.loading.has(r)||this.loading.set(r,this.load(r)),await this.loading.get(r),t()}async fetchBytes(){let t=new AbortController,r=()=>setTimeout(()=>t.abort(),bf),o=r();try{let a=this.failed?"reload":"default",n=await fetch(new URL(this.asset.name,import.meta.url),{cache:a,signal:t.signal}),i=new Uint8Array(this.asset.bytes),d=0;if(await $n(n,h=>{clearTimeout(o),o=r(),i.set(h,d),d+=h.length}),d<i.length)throw new RangeError("cut off");return i}catch{throw new ne(this.lacking)}finally{clearTimeout(o)}}forget(){this.download=void 0,this.failed=!0}isLacking(t){return t instanceof ne&&t.code===this.lacking.id}async load(t){try{await this.give(void 0,{data:await this.fetch(),worker:t})}catch(r){throw this.isLacking(r)&&this.forget(),r}finally{this.loading.delete(t)}}};var ak=new Ze(m,S("puzzle.not-loaded"),Ds),ci=new Ze(u,S("book.not-loaded"),_s),Wo=new Ze(p,S("worker.not-loaded"),ls),Mr=new Ze(g,S("worker.no-network"),qs);var kf=450,Sf=5e3,Cf=200,Af=1500,Pf=150;function Ht(e){return new Promise(t=>setTimeout(t,e))}function _f(e){return e instanceof ne&&(e.code==="worker.stopped"||e.code==="worker.hung")}function Rf(e,t,r=Number.POSITIVE_INFINITY){let o=ci.with(()=>Rs({fen:e,seed:t})).catch(()=>null);return Promise.race([o,Ht(Math.min(Af,r/10)).then(()=>null)])}function Mf(){return ue(()=>Cs()),b.peek().clocks?.runs||Cf}async function Lf(e,t){let{fen:r,round:o,clocks:a,maxLevel:n,quick:i}=b.peek(),{level:d=0,matched:h}=o.seats.find(({who:w})=>w==="computer")??{},y=d===n&&!h,x=Math.floor(Math.random()*2**53);zt.peek()&&await Ht(Sf);let C=Ht(kf-t);async function P(){i?await Ht(Pf-t).then(()=>Wo.with(us)):a?.live&&y?await Mr.with(()=>Os(void 0,{signal:e})):a?.live&&await Es(void 0,{signal:e}),e.throwIfAborted();let w=a?.live?Mf():void 0;if(w&&(C=Promise.race([C,Ht(w/2)])),i)return ds(x);let R=y?await Rf(r,x,w):null,A={fen:r,played:o.moves.slice(-2),level:d,matched:h,seed:x,within:w};return R??Mr.with(()=>Ts(A,{signal:e}))}let l=await P().catch(async w=>{if(!_f(w))throw w;let R=await P();return X({text:S("worker.restarted")}),R});await C,!e.aborted&&ie(()=>vs({fen:r,move:l}))&&ht(b.peek()),Se.start(),y&&Mr.fetch().catch(()=>{})}var jo=class extends le{failure=_(void 0);tries=_(0);thinkAgain=()=>{Se.running.peek()||Se.stop(),this.tries.value++};prepare(){b.peek().quick&&headStart.program.then(()=>Wo.fetch()).catch(()=>{})}start(){let t=M(()=>{let{thinking:n,fen:i,round:d}=b.value;return n?`${d.id} ${i} ${d.players.level} ${d.players.match} ${this.tries.value}`:void 0}),r=Qs();this.watch(()=>{if(this.failure.value=void 0,!t.value)return;let n=new AbortController;return Y(()=>Lf(n.signal,r)).catch(i=>{n.signal.aborted||(this.failure.value=Fe(i))}),()=>n.abort()}),r=0;let{quick:o,settings:a}=b.peek();a.computer&&!o&&Se.start(),addEventListener("online",()=>this.failure.peek()&&this.thinkAgain(),{signal:this.lifetime})}},de=new jo;var Lr=Object.keys(f),Xo=Lr[0]??"";function Tr(){return document.documentElement.dataset.written??""}function Tf(){let e=location.pathname.toLowerCase().replace(/\.html$/,"");return Lr.find(t=>e.endsWith(`/${t.toLowerCase()}`))}function mi(e){return e.toLowerCase().replace(/-.*/,"")}function Jo(){return navigator.languages.flatMap(t=>Lr.filter(r=>mi(r)===mi(t)))[0]??Xo}function Er(e=""){return Lr.includes(e)?e:Tf()??Jo()}function gi(e="hint"){xe(()=>ie(()=>ms(e)))}function Ik(e){ue(()=>ws(e)),Ce("#/")}function hi(e,t=0){ue(()=>Ot({opponent:e,handicap:t})),Ce("#/")}function Nk(e){ue(()=>Ot({opponent:e,endsChapter:!0})),Ce("#/")}function Wk(e){xe(()=>ue(()=>Dt({...b.peek().settings,...e})))}function xi(e){xe(()=>ue(()=>{let{settings:t}=b.peek();return Dt({...t,looks:{...t.looks,...e}})}))}var Ko="language",It=_(void 0);function Yo(e){if(xt.peek()){let t={label:S("app.update"),run:e.update};X({topic:Ko,problem:!0,text:S("language.needs-update"),action:t})}else{let t={label:S("common.try-again"),run:e.retry};X({topic:Ko,problem:!0,text:S("language.not-loaded"),action:t})}}function Br(){He(Ko)}function $o(e){let t=e===Jo()&&e===Er();xi({language:t?"":e})}async function Zo(e){Br(),It.value=e,$o(e);let t=await cr(e).catch(()=>{});if(It.peek()===e){if(It.value=void 0,t){ft(t);return}$o(Q.peek()),Yo({update(){$o(e),location.reload()},retry:()=>{Zo(e)}})}}var vi=document.documentElement,wi=_(0),ea="";function Qo(){wi.value++}function Ef(e,t){let r=document.getElementById("below-round");r&&(r.innerHTML=t,ea=e,_r())}async function Bf(e,t){try{if(e!==Q.peek()){let r=await cr(e);if(t.aborted)return;Br(),ft(r)}else if(e!==ea){let r=await dt(e,"guide");if(t.aborted)return;Br(),Ef(e,r)}}catch{t.aborted||Yo({update:()=>location.reload(),retry:Qo})}finally{t.aborted||delete vi.dataset.guideWordless}}function yi(){ea=Tr();let e=M(()=>b.value.settings.looks?.language);G(()=>{xt.value,wi.value;let t=Q.value,r=O.value?Er(e.value):t,o=new AbortController;return Bf(r,o.signal),()=>o.abort()}),G(()=>{vi.lang=Q.value,document.querySelector("meta[name=description]")?.setAttribute("content",v("app.description")),document.getElementById("nav")?.setAttribute("aria-label",v("app.views"))}),addEventListener("languagechange",Qo),addEventListener("online",Qo)}var bi=_(void 0);var ki=`
<svg
  class="lucide lucide-archive-arrow-up"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M12 13v8" />
  <path d="M20 8v11a2 2 0 0 1-2 2h-2" />
  <path d="M4 8v11a2 2 0 0 0 2 2h2" />
  <path d="m9 16 3-3 3 3" />
  <rect x="2" y="3" width="20" height="5" rx="1" />
</svg>
`;var Df=`
<svg
  class="lucide lucide-arrow-down"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M12 5v14" />
  <path d="m19 12-7 7-7-7" />
</svg>
`;var qf=`
<svg
  class="lucide lucide-arrow-left-right"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M8 3 4 7l4 4" />
  <path d="M4 7h16" />
  <path d="m16 21 4-4-4-4" />
  <path d="M20 17H4" />
</svg>
`;var Of=`
<svg
  class="lucide lucide-arrow-right"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M5 12h14" />
  <path d="m12 5 7 7-7 7" />
</svg>
`;var ta=`
<svg
  class="lucide lucide-arrow-up-down"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="m21 16-4 4-4-4" />
  <path d="M17 20V4" />
  <path d="m3 8 4-4 4 4" />
  <path d="M7 4v16" />
</svg>
`;var Ff=`
<svg
  class="lucide lucide-arrow-up-to-line"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M5 3h14" />
  <path d="m18 13-6-6-6 6" />
  <path d="M12 7v14" />
</svg>
`;var ra=`
<svg
  class="lucide lucide-arrow-up"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="m5 12 7-7 7 7" />
  <path d="M12 19V5" />
</svg>
`;var Si=`
<svg
  class="lucide lucide-badge-check"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M3.85 8.62a4 4 0 0 1 4.78-4.77 4 4 0 0 1 6.74 0 4 4 0 0 1 4.78 4.78 4 4 0 0 1 0 6.74 4 4 0 0 1-4.77 4.78 4 4 0 0 1-6.75 0 4 4 0 0 1-4.78-4.77 4 4 0 0 1 0-6.76" />
  <path d="m16 9-5.5 5.5L8 12" />
</svg>
`;var oa=`
<svg
  class="lucide lucide-book-open-text"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M12 5v16" />
  <path d="M16 13h2" />
  <path d="M16 9h2" />
  <path d="M20.001 19A2 2 0 0 0 22 17V5a2 2 0 0 0-1.999-2L16 3.002A5 5 0 0 0 12 5a5 5 0 0 0-4-2H4a2 2 0 0 0-2 2v12a2 2 0 0 0 1.999 2H8a5 5 0 0 1 4 2 5 5 0 0 1 4-2z" />
  <path d="M6 13h2" />
  <path d="M6 9h2" />
</svg>
`;var Uf=`
<svg
  class="lucide lucide-book-open"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M12 5v16" />
  <path d="M20.001 19A2 2 0 0 0 22 17V5a2 2 0 0 0-1.999-2L16 3.002A5 5 0 0 0 12 5a5 5 0 0 0-4-2H4a2 2 0 0 0-2 2v12a2 2 0 0 0 1.999 2H8a5 5 0 0 1 4 2 5 5 0 0 1 4-2z" />
</svg>
`;var zf=`
<svg
  class="lucide lucide-bot"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M12 8V4H8" />
  <rect width="16" height="12" x="4" y="8" rx="2" />
  <path d="M2 14h2" />
  <path d="M20 14h2" />
  <path d="M15 13v2" />
  <path d="M9 13v2" />
</svg>
`;var Vf=`
<svg
  class="lucide lucide-calendar-days"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M8 2v3" />
  <path d="M16 2v3" />
  <rect x="3" y="3" width="18" height="18" rx="2" />
  <path d="M3 9h18" />
  <path d="M8 13h.01" />
  <path d="M12 13h.01" />
  <path d="M16 13h.01" />
  <path d="M8 17h.01" />
  <path d="M12 17h.01" />
  <path d="M16 17h.01" />
</svg>
`;var aa=`
<svg
  class="lucide lucide-check"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M20 6 9 17l-5-5" />
</svg>
`;var na=`
<svg
  class="lucide lucide-chevron-down"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="m6 9 6 6 6-6" />
</svg>
`;var sa=`
<svg
  class="lucide lucide-chevron-left"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="m15 18-6-6 6-6" />
</svg>
`;var ia=`
<svg
  class="lucide lucide-chevron-right"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="m9 18 6-6-6-6" />
</svg>
`;var Hf=`
<svg
  class="lucide lucide-chevrons-down"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="m7 6 5 5 5-5" />
  <path d="m7 13 5 5 5-5" />
</svg>
`;var la=`
<svg
  class="lucide lucide-chevrons-left"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="m11 17-5-5 5-5" />
  <path d="m18 17-5-5 5-5" />
</svg>
`;var da=`
<svg
  class="lucide lucide-chevrons-right"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="m6 17 5-5-5-5" />
  <path d="m13 17 5-5-5-5" />
</svg>
`;var Ci=`
<svg
  class="lucide lucide-circle-check"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <circle cx="12" cy="12" r="10" />
  <path d="m16 9-5.5 5.5L8 12" />
</svg>
`;var Dr=`
<svg
  class="lucide lucide-circle-chevron-up"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <circle cx="12" cy="12" r="10" />
  <path d="m8 14 4-4 4 4" />
</svg>
`;var Qe=`
<svg
  class="lucide lucide-circle-question-mark"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <circle cx="12" cy="12" r="10" />
  <path d="M9 9.5a3 2.5 0 0 1 6 0c0 2-2 2-3 3.5" />
  <path d="M12 17h.01" />
</svg>
`;var Ai=`
<svg
  class="lucide lucide-circle-stop"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <circle cx="12" cy="12" r="10" />
  <rect x="9" y="9" width="6" height="6" rx="1" />
</svg>
`;var If=`
<svg
  class="lucide lucide-circle"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <circle cx="12" cy="12" r="10" />
</svg>
`;var Nf=`
<svg
  class="lucide lucide-clipboard-copy"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="m15 11-3 3 3 3" />
  <path d="M16 4h2a2 2 0 0 1 2 2v4" />
  <path d="M20 14h-8" />
  <path d="M8 4H6a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-2" />
  <rect x="8" y="2" width="8" height="4" rx="1" />
</svg>
`;var Wf=`
<svg
  class="lucide lucide-compass"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <circle cx="12" cy="12" r="10" />
  <path d="m16.24 7.76-1.804 5.411a2 2 0 0 1-1.265 1.265L7.76 16.24l1.804-5.411a2 2 0 0 1 1.265-1.265z" />
</svg>
`;var jf=`
<svg
  class="lucide lucide-download"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M12 15V3" />
  <path d="M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4" />
  <path d="m7 10 5 5 5-5" />
</svg>
`;var Gf=`
<svg
  class="lucide lucide-dumbbell"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M17.596 12.768a2 2 0 1 0 2.829-2.829l-1.768-1.767a2 2 0 0 0 2.828-2.829l-2.828-2.828a2 2 0 0 0-2.829 2.828l-1.767-1.768a2 2 0 1 0-2.829 2.829z" />
  <path d="m2.5 21.5 1.4-1.4" />
  <path d="m20.1 3.9 1.4-1.4" />
  <path d="M5.343 21.485a2 2 0 1 0 2.829-2.828l1.767 1.768a2 2 0 1 0 2.829-2.829l-6.364-6.364a2 2 0 1 0-2.829 2.829l1.768 1.767a2 2 0 0 0-2.828 2.829z" />
  <path d="m9.6 14.4 4.8-4.8" />
</svg>
`;var qr=`
<svg
  class="lucide lucide-ellipsis"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <circle cx="12" cy="12" r="1" />
  <circle cx="19" cy="12" r="1" />
  <circle cx="5" cy="12" r="1" />
</svg>
`;var Xf=`
<svg
  class="lucide lucide-eraser"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M21 21H8a2 2 0 0 1-1.42-.587l-3.994-3.999a2 2 0 0 1 0-2.828l10-10a2 2 0 0 1 2.829 0l5.999 6a2 2 0 0 1 0 2.828L12.834 21" />
  <path d="m5.082 11.09 8.828 8.828" />
</svg>
`;var Jf=`
<svg
  class="lucide lucide-eye"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M2.062 12.348a1 1 0 0 1 0-.696 10.75 10.75 0 0 1 19.876 0 1 1 0 0 1 0 .696 10.75 10.75 0 0 1-19.876 0" />
  <circle cx="12" cy="12" r="3" />
</svg>
`;var Or=`
<svg
  class="lucide lucide-face-slightly-smiling"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M15 10V9" />
  <path d="M16.472 15a6 6 0 0 1-8.943 0" />
  <path d="M9 10V9" />
  <circle cx="12" cy="12" r="10" />
</svg>
`;var $f=`
<svg
  class="lucide lucide-file-down"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z" />
  <path d="M14 2v5a1 1 0 0 0 1 1h5" />
  <path d="M12 18v-6" />
  <path d="m9 15 3 3 3-3" />
</svg>
`;var fa=`
<svg
  class="lucide lucide-flag"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M4 22V4a1 1 0 0 1 .4-.8A6 6 0 0 1 8 2c3 0 5 2 7.333 2q2 0 3.067-.8A1 1 0 0 1 20 4v10a1 1 0 0 1-.4.8A6 6 0 0 1 16 16c-3 0-5-2-8-2a6 6 0 0 0-4 1.528" />
</svg>
`;var ua=`
<svg
  class="lucide lucide-globe"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <circle cx="12" cy="12" r="10" />
  <path d="M12 2a14.5 14.5 0 0 0 0 20 14.5 14.5 0 0 0 0-20" />
  <path d="M2 12h20" />
</svg>
`;var Kf=`
<svg
  class="lucide lucide-graduation-cap"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M21.42 10.922a1 1 0 0 0-.019-1.838L12.83 5.18a2 2 0 0 0-1.66 0L2.6 9.08a1 1 0 0 0 0 1.832l8.57 3.908a2 2 0 0 0 1.66 0z" />
  <path d="M22 10v6" />
  <path d="M6 12.5V16a6 3 0 0 0 12 0v-3.5" />
</svg>
`;var pa=`
<svg
  class="lucide lucide-grid-3x3"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <rect width="18" height="18" x="3" y="3" rx="2" />
  <path d="M3 9h18" />
  <path d="M3 15h18" />
  <path d="M9 3v18" />
  <path d="M15 3v18" />
</svg>
`;var Yf=`
<svg
  class="lucide lucide-hourglass"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M5 22h14" />
  <path d="M5 2h14" />
  <path d="M17 22v-4.172a2 2 0 0 0-.586-1.414L12 12l-4.414 4.414A2 2 0 0 0 7 17.828V22" />
  <path d="M7 2v4.172a2 2 0 0 0 .586 1.414L12 12l4.414-4.414A2 2 0 0 0 17 6.172V2" />
</svg>
`;var Zf=`
<svg
  class="lucide lucide-image"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <rect width="18" height="18" x="3" y="3" rx="2" ry="2" />
  <circle cx="9" cy="9" r="2" />
  <path d="m21 15-3.086-3.086a2 2 0 0 0-2.828 0L6 21" />
</svg>
`;var Qf=`
<svg
  class="lucide lucide-layout-grid"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <rect width="7" height="7" x="3" y="3" rx="1" />
  <rect width="7" height="7" x="14" y="3" rx="1" />
  <rect width="7" height="7" x="14" y="14" rx="1" />
  <rect width="7" height="7" x="3" y="14" rx="1" />
</svg>
`;var ca=`
<svg
  class="lucide lucide-lightbulb"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M15 14c.2-1 .7-1.7 1.5-2.5 1-.9 1.5-2.2 1.5-3.5A6 6 0 0 0 6 8c0 1 .2 2.2 1.5 3.5.7.7 1.3 1.5 1.5 2.5" />
  <path d="M9 18h6" />
  <path d="M10 22h4" />
</svg>
`;var eu=`
<svg
  class="lucide lucide-link"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="m11 6 1.5-1.5a5 5 0 0 1 8.415 3.51A5 5 0 0 1 19.5 11.5L18 13" />
  <path d="m13 18-1.5 1.5a5 5 0 0 1-8.415-3.51A5 5 0 0 1 4.5 12.5L6 11" />
  <path d="m9 15 6-6" />
</svg>
`;var tu=`
<svg
  class="lucide lucide-list-filter"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M2 5h20" />
  <path d="M6 12h12" />
  <path d="M9 19h6" />
</svg>
`;var ru=`
<svg
  class="lucide lucide-list-plus"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M16 5H3" />
  <path d="M11 12H3" />
  <path d="M16 19H3" />
  <path d="M18 9v6" />
  <path d="M21 12h-6" />
</svg>
`;var ou=`
<svg
  class="lucide lucide-list"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M3 5h.01" />
  <path d="M3 12h.01" />
  <path d="M3 19h.01" />
  <path d="M8 5h13" />
  <path d="M8 12h13" />
  <path d="M8 19h13" />
</svg>
`;var Pi=`
<svg
  class="lucide lucide-loader-circle"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M21 12a9 9 0 1 1-6.219-8.56" />
</svg>
`;var ma=`
<svg
  class="lucide lucide-map"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M14.106 5.553a2 2 0 0 0 1.788 0l3.659-1.83A1 1 0 0 1 21 4.619v12.764a1 1 0 0 1-.553.894l-4.553 2.277a2 2 0 0 1-1.788 0l-4.212-2.106a2 2 0 0 0-1.788 0l-3.659 1.83A1 1 0 0 1 3 19.381V6.618a1 1 0 0 1 .553-.894l4.553-2.277a2 2 0 0 1 1.788 0z" />
  <path d="M15 5.764v15" />
  <path d="M9 3.236v15" />
</svg>
`;var _i=`
<svg
  class="lucide lucide-message-circle-question-mark"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M2.992 16.342a2 2 0 0 1 .094 1.167l-1.065 3.29a1 1 0 0 0 1.236 1.168l3.413-.998a2 2 0 0 1 1.099.092 10 10 0 1 0-4.777-4.719" />
  <path d="M9 9.5a3 2.5 0 0 1 6 0c0 2-2 2-3 3.5" />
  <path d="M12 17h.01" />
</svg>
`;var au=`
<svg
  class="lucide lucide-message-circle"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M2.992 16.342a2 2 0 0 1 .094 1.167l-1.065 3.29a1 1 0 0 0 1.236 1.168l3.413-.998a2 2 0 0 1 1.099.092 10 10 0 1 0-4.777-4.719" />
</svg>
`;var ga=`
<svg
  class="lucide lucide-microscope"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M6 18h8" />
  <path d="M3 22h18" />
  <path d="M14 22a7 7 0 1 0 0-14h-1" />
  <path d="M9 14h2" />
  <path d="M9 12a2 2 0 0 1-2-2V6h6v4a2 2 0 0 1-2 2Z" />
  <path d="M12 6V3a1 1 0 0 0-1-1H9a1 1 0 0 0-1 1v3" />
</svg>
`;var nu=`
<svg
  class="lucide lucide-minus"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M5 12h14" />
</svg>
`;var ha=`
<svg
  class="lucide lucide-pause"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <rect x="14" y="3" width="5" height="18" rx="1" />
  <rect x="5" y="3" width="5" height="18" rx="1" />
</svg>
`;var su=`
<svg
  class="lucide lucide-pen-tool"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="m18 13-.654-4.736a4 4 0 0 0-2.756-3.266l-9.163-2.9a2 2 0 0 0-2.017.493l-.82.819a2 2 0 0 0-.492 2.017l2.9 9.163a4 4 0 0 0 3.266 2.756L13 18" />
  <path d="M18.648 12.352a1.205 1.205 0 0 1 1.704 0l1.296 1.296a1.205 1.205 0 0 1 0 1.704l-6.296 6.296a1.205 1.205 0 0 1-1.704 0l-1.296-1.296a1.205 1.205 0 0 1 0-1.704z" />
  <path d="m3 3 6.586 6.586" />
  <circle cx="11" cy="11" r="2" />
</svg>
`;var iu=`
<svg
  class="lucide lucide-pencil"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M21.174 6.812a1 1 0 0 0-3.986-3.987L3.842 16.174a2 2 0 0 0-.5.83l-1.321 4.352a.5.5 0 0 0 .623.622l4.353-1.32a2 2 0 0 0 .83-.497z" />
  <path d="m15 5 4 4" />
</svg>
`;var xa=`
<svg
  class="lucide lucide-play"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M5 5a2 2 0 0 1 3.008-1.728l11.997 6.998a2 2 0 0 1 .003 3.458l-12 7A2 2 0 0 1 5 19z" />
</svg>
`;var Nt=`
<svg
  class="lucide lucide-plus"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M5 12h14" />
  <path d="M12 5v14" />
</svg>
`;var lu=`
<svg
  class="lucide lucide-printer"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M6 18H4a2 2 0 0 1-2-2v-5a2 2 0 0 1 2-2h16a2 2 0 0 1 2 2v5a2 2 0 0 1-2 2h-2" />
  <path d="M6 9V3a1 1 0 0 1 1-1h10a1 1 0 0 1 1 1v6" />
  <rect x="6" y="14" width="12" height="8" rx="1" />
</svg>
`;var va=`
<svg
  class="lucide lucide-puzzle"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M15.39 4.39a1 1 0 0 0 1.68-.474 2.5 2.5 0 1 1 3.014 3.015 1 1 0 0 0-.474 1.68l1.683 1.682a2.414 2.414 0 0 1 0 3.414L19.61 15.39a1 1 0 0 1-1.68-.474 2.5 2.5 0 1 0-3.014 3.015 1 1 0 0 1 .474 1.68l-1.683 1.682a2.414 2.414 0 0 1-3.414 0L8.61 19.61a1 1 0 0 0-1.68.474 2.5 2.5 0 1 1-3.014-3.015 1 1 0 0 0 .474-1.68l-1.683-1.682a2.414 2.414 0 0 1 0-3.414L4.39 8.61a1 1 0 0 1 1.68.474 2.5 2.5 0 1 0 3.014-3.015 1 1 0 0 1-.474-1.68l1.683-1.682a2.414 2.414 0 0 1 3.414 0z" />
</svg>
`;var wa=`
<svg
  class="lucide lucide-redo-2"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="m15 14 5-5-5-5" />
  <path d="M20 9H9.5A5.5 5.5 0 0 0 4 14.5 5.5 5.5 0 0 0 9.5 20H13" />
</svg>
`;var du=`
<svg
  class="lucide lucide-refresh-cw"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M3 12a9 9 0 0 1 9-9 9.75 9.75 0 0 1 6.74 2.74L21 8" />
  <path d="M21 3v5h-5" />
  <path d="M21 12a9 9 0 0 1-9 9 9.75 9.75 0 0 1-6.74-2.74L3 16" />
  <path d="M8 16H3v5" />
</svg>
`;var Fr=`
<svg
  class="lucide lucide-rotate-ccw-clock"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M3 12a9 9 0 1 0 9-9 9.75 9.75 0 0 0-6.74 2.74L3 8" />
  <path d="M3 3v5h5" />
  <path d="M12 7v5l4 2" />
</svg>
`;var ya=`
<svg
  class="lucide lucide-rotate-ccw"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M3 12a9 9 0 1 0 9-9 9.75 9.75 0 0 0-6.74 2.74L3 8" />
  <path d="M3 3v5h5" />
</svg>
`;var fu=`
<svg
  class="lucide lucide-scale"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M12 3v18" />
  <path d="m19 8 3 8a5 5 0 0 1-6 0zV7" />
  <path d="M3 7h1a17 17 0 0 0 8-2 17 17 0 0 0 8 2h1" />
  <path d="m5 8 3 8a5 5 0 0 1-6 0zV7" />
  <path d="M7 21h10" />
</svg>
`;var ba=`
<svg
  class="lucide lucide-search"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="m21 21-4.34-4.34" />
  <circle cx="11" cy="11" r="8" />
</svg>
`;var ka=`
<svg
  class="lucide lucide-settings"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M9.671 4.136a2.34 2.34 0 0 1 4.659 0 2.34 2.34 0 0 0 3.319 1.915 2.34 2.34 0 0 1 2.33 4.033 2.34 2.34 0 0 0 0 3.831 2.34 2.34 0 0 1-2.33 4.033 2.34 2.34 0 0 0-3.319 1.915 2.34 2.34 0 0 1-4.659 0 2.34 2.34 0 0 0-3.32-1.915 2.34 2.34 0 0 1-2.33-4.033 2.34 2.34 0 0 0 0-3.831A2.34 2.34 0 0 1 6.35 6.051a2.34 2.34 0 0 0 3.319-1.915" />
  <circle cx="12" cy="12" r="3" />
</svg>
`;var uu=`
<svg
  class="lucide lucide-share-2"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <circle cx="18" cy="5" r="3" />
  <circle cx="6" cy="12" r="3" />
  <circle cx="18" cy="19" r="3" />
  <line x1="8.59" x2="15.42" y1="13.51" y2="17.49" />
  <line x1="15.41" x2="8.59" y1="6.51" y2="10.49" />
</svg>
`;var pu=`
<svg
  class="lucide lucide-shuffle"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="m18 14 4 4-4 4" />
  <path d="m18 2 4 4-4 4" />
  <path d="M2 18h1.973a4 4 0 0 0 3.3-1.7l5.454-8.6a4 4 0 0 1 3.3-1.7H22" />
  <path d="M2 6h1.972a4 4 0 0 1 3.6 2.2" />
  <path d="M22 18h-6.041a4 4 0 0 1-3.3-1.8l-.359-.45" />
</svg>
`;var cu=`
<svg
  class="lucide lucide-skip-forward"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M21 4v16" />
  <path d="M6.029 4.285A2 2 0 0 0 3 6v12a2 2 0 0 0 3.029 1.715l9.997-5.998a2 2 0 0 0 .003-3.432z" />
</svg>
`;var mu=`
<svg
  class="lucide lucide-sliders-horizontal"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M10 5H3" />
  <path d="M12 19H3" />
  <path d="M14 3v4" />
  <path d="M16 17v4" />
  <path d="M21 12h-9" />
  <path d="M21 19h-5" />
  <path d="M21 5h-7" />
  <path d="M8 10v4" />
  <path d="M8 12H3" />
</svg>
`;var Ri=`
<svg
  class="lucide lucide-sparkles"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M11.017 2.814a1 1 0 0 1 1.966 0l1.051 5.558a2 2 0 0 0 1.594 1.594l5.558 1.051a1 1 0 0 1 0 1.966l-5.558 1.051a2 2 0 0 0-1.594 1.594l-1.051 5.558a1 1 0 0 1-1.966 0l-1.051-5.558a2 2 0 0 0-1.594-1.594l-5.558-1.051a1 1 0 0 1 0-1.966l5.558-1.051a2 2 0 0 0 1.594-1.594z" />
  <path d="M20 2v4" />
  <path d="M22 4h-4" />
  <circle cx="4" cy="20" r="2" />
</svg>
`;var gu=`
<svg
  class="lucide lucide-speech"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M8.8 20v-4.1l1.9.2a2.3 2.3 0 0 0 2.164-2.1V8.3A5.37 5.37 0 0 0 2 8.25c0 2.8.656 3.054 1 4.55a5.8 5.8 0 0 1 .029 2.758L2 20" />
  <path d="M19.8 17.8a7.5 7.5 0 0 0 .003-10.603" />
  <path d="M17 15a3.5 3.5 0 0 0-.025-4.975" />
</svg>
`;var Sa=`
<svg
  class="lucide lucide-split"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M16 3h5v5" />
  <path d="M8 3H3v5" />
  <path d="M12 22v-8.3a4 4 0 0 0-1.172-2.872L3 3" />
  <path d="m15 9 6-6" />
</svg>
`;var Ca=`
<svg
  class="lucide lucide-square"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <rect width="18" height="18" x="3" y="3" rx="2" />
</svg>
`;var hu=`
<svg
  class="lucide lucide-star"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M11.525 2.295a.53.53 0 0 1 .95 0l2.31 4.679a2.12 2.12 0 0 0 1.595 1.16l5.166.756a.53.53 0 0 1 .294.904l-3.736 3.638a2.12 2.12 0 0 0-.611 1.878l.882 5.14a.53.53 0 0 1-.771.56l-4.618-2.428a2.12 2.12 0 0 0-1.973 0L6.396 21.01a.53.53 0 0 1-.77-.56l.881-5.139a2.12 2.12 0 0 0-.611-1.879L2.16 9.795a.53.53 0 0 1 .294-.906l5.165-.755a2.12 2.12 0 0 0 1.597-1.16z" />
</svg>
`;var xu=`
<svg
  class="lucide lucide-target"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <circle cx="12" cy="12" r="10" />
  <circle cx="12" cy="12" r="6" />
  <circle cx="12" cy="12" r="2" />
</svg>
`;var Mi=`
<svg
  class="lucide lucide-trash"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M10 11v6" />
  <path d="M14 11v6" />
  <path d="M19 6v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6" />
  <path d="M3 6h18" />
  <path d="M8 6V4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v2" />
</svg>
`;var vu=`
<svg
  class="lucide lucide-trending-up"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M16 7h6v6" />
  <path d="m22 7-8.5 8.5-5-5L2 17" />
</svg>
`;var Aa=`
<svg
  class="lucide lucide-triangle-exclamation-point"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="m21.73 18-8-14a2 2 0 0 0-3.48 0l-8 14A2 2 0 0 0 4 21h16a2 2 0 0 0 1.73-3" />
  <path d="M12 9v4" />
  <path d="M12 17h.01" />
</svg>
`;var Pa=`
<svg
  class="lucide lucide-trophy"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M10 14.66V17a1 1 0 0 1-1 1 2 2 0 0 0-2 2v2" />
  <path d="M14 14.66V17a1 1 0 0 0 1 1 2 2 0 0 1 2 2v2" />
  <path d="M17.916 10H19.5A2.5 2.5 0 0 0 22 7.5V5a1 1 0 0 0-1-1h-3" />
  <path d="M4 22h16" />
  <path d="M6 9a6 6 0 0 0 12 0V3a1 1 0 0 0-1-1H7a1 1 0 0 0-1 1z" />
  <path d="M6.084 10H4.5A2.5 2.5 0 0 1 2 7.5V5a1 1 0 0 1 1-1h3" />
</svg>
`;var Ur=`
<svg
  class="lucide lucide-undo-2"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M9 14 4 9l5-5" />
  <path d="M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5 5.5 5.5 0 0 1-5.5 5.5H11" />
</svg>
`;var wu=`
<svg
  class="lucide lucide-upload"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M12 3v12" />
  <path d="m17 8-5-5-5 5" />
  <path d="M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4" />
</svg>
`;var yu=`
<svg
  class="lucide lucide-user-plus"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M16 21v-2a4 4 0 0 0-4-4H6a4 4 0 0 0-4 4v2" />
  <circle cx="9" cy="7" r="4" />
  <line x1="19" x2="19" y1="8" y2="14" />
  <line x1="22" x2="16" y1="11" y2="11" />
</svg>
`;var _a=`
<svg
  class="lucide lucide-users"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M16 21v-2a4 4 0 0 0-4-4H6a4 4 0 0 0-4 4v2" />
  <path d="M16 3.128a4 4 0 0 1 0 7.744" />
  <path d="M22 21v-2a4 4 0 0 0-3-3.87" />
  <circle cx="9" cy="7" r="4" />
</svg>
`;var Ra=`
<svg
  class="lucide lucide-volume-2"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M11 4.702a.705.705 0 0 0-1.203-.498L6.413 7.587A1.4 1.4 0 0 1 5.416 8H3a1 1 0 0 0-1 1v6a1 1 0 0 0 1 1h2.416a1.4 1.4 0 0 1 .997.413l3.383 3.384A.705.705 0 0 0 11 19.298z" />
  <path d="M16 9a5 5 0 0 1 0 6" />
  <path d="M19.364 18.364a9 9 0 0 0 0-12.728" />
</svg>
`;var Wt=`
<svg
  class="lucide lucide-x"
  xmlns="http://www.w3.org/2000/svg"
  width="24"
  height="24"
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M18 6 6 18" />
  <path d="m6 6 12 12" />
</svg>
`;var bu=Symbol.for("pv"),ku=0;function s(e,t,r,o,a,n){t||(t={});var i,d,h=t;if("ref"in h&&typeof e!="function")for(d in h={},t)d=="ref"?i=t[d]:h[d]=t[d];var y={type:e,props:h,key:r,ref:i,__k:null,__:null,__b:0,__e:null,__c:null,constructor:bu,__v:--ku,__i:-1,__u:0};return(a||n)&&(y.__source=a,y.__self=n),q.vnode&&q.vnode(y),y}function re({svg:e}){let t=e.trim().replace(/>\s+</g,"><");return s("span",{class:"icon","aria-hidden":"true",dangerouslySetInnerHTML:{__html:t}})}function oe({src:e,class:t}){return s("img",{class:t?`art ${t}`:"art",src:e,alt:"",fetchpriority:"low",draggable:!1})}function Li(){let e=Je();return s("div",{class:"stack language-choice",children:[s("label",{class:"row",children:[s(re,{svg:ua}),s("select",{class:"field grow","aria-label":v("language.menu"),"aria-describedby":e,value:It.value??Q.value,onChange:t=>{Zo(t.currentTarget.value)},children:Object.entries(f).map(([t,{name:r}])=>s("option",{value:t,lang:t,children:r},t))})]}),s("small",{id:e,class:"soft",children:v("language.model-translated")})]})}var Ti="assets/fire-9e52d4be0d.svg";var Ma=0;function pe({level:e,match:t}){return t?Ma:e}function UB(e){return e===Ma?{match:!0}:{match:!1,level:e}}var Ei=["parrot","chick","rabbit","frog","dog","panda","fox","wolf","owl","tiger","dragon"],zB=Ei.length-1;function jt(e){return Ei[e]??"dragon"}function ve(e){return S("opponent.name",{animal:jt(e)})}function Bi(e){return e===Ma?S("opponent.matches-you"):S("play.level",{level:e})}var Cu=M(()=>{let{log:e,player:t}=b.value;return O.value&&e.events>0?`${t} ${e.events} ${e.revision}`:void 0});async function zr(e){return(await import("./log-YURTPSQQ.js")).askProgress(e)}var Vr=M(()=>b.value.standing.newcomer===!0),qi=M(()=>{let{beginner:e,ladder:t}=b.value.standing;return e===!0&&!t?.some(Boolean)}),Au=M(()=>{let{players:e,moves:t,outcome:r}=b.value.round;if(!(!e.computer||r||t.every(({side:o})=>o!==e.human)))return pe(e)}),La=class extends le{plan=this.ask(async t=>{if(!Cu.value)return;let r=pt().value,o=Au.value;await ze();let a=o===void 0?{date:r}:{date:r,playing:o};return zr(()=>Bs(a,{signal:t}))})},Di;function Hr(){return Di??=Y(()=>new La),Di.plan.value.value}function t8(e,t){return e?.returning?e.steps.find(r=>!r.done&&r.kind!==t):void 0}function Oi(){let e=Hr()?.days,t=qi.value&&te.value.view==="";if(e&&!t){let r=v("today.days",{days:e});return s("a",{class:"pill toned-gold",href:"#/progress","aria-label":r,title:r,children:[s(oe,{src:Ti}),v("common.number",{count:e})]})}return!t&&!Vr.value?null:s("a",{class:"pill toned-blue how-to-play",href:"#guide",children:[s(re,{svg:Qe}),v("app.how-to-play")]})}function Gt({side:e}){return s("span",{class:`piece ${e}`})}function M8(e=t=>v("common.side",{side:t})){return["blue","red"].map(t=>({value:t,label:s(B,{children:[s(Gt,{side:t}),e(t)]})}))}function L8(e){let t=r=>Object.keys(e).filter(o=>e[o]===r);return["blue","red"].map(r=>v("exercise.pieces",{side:r,squares:t(r).sort().join(", ")})).join(" ")}var Pe=M(()=>b.value.player);function Ne(e=""){return b.value.players.find(t=>t.id===e||t.ids?.includes(e))??{id:e}}function Fi(){return b.value.players.filter(({removed:e})=>!e)}function Ui(e){let t=M(()=>JSON.stringify(e()));return M(()=>JSON.parse(t.value))}var Pu=Ui(()=>Ne(Pe.value).ids??[Pe.value]),_u=Ui(()=>b.value.aliases??[]);function Ru(){return{ids:Pu.value,aliases:_u.value.map(e=>e.normalize())}}function Mu(){return b.peek().log.device}function N8(){return{...Ru(),players:b.peek().players,device:Mu()}}function W8(){ue(()=>is())}var Ta="guest";function zi({id:e,name:t}){if(e===Ta)return v("players.guest");if(t)return t;if(Fi().length<2)return v("play.you");let r=b.value.players.findIndex(o=>o.id===e);return v("players.numbered",{number:Math.max(r,0)+1})}function rD(){return!!Ne(Pe.value).name||b.value.players.length>1}function vt([e,t],r){let o=r==="blue"?e:t,a=e.who===t.who&&e.player===t.player;return o.who==="local"&&!a?Ne(o.player):void 0}function wt({round:e,turn:t,thinking:r}){let{players:o,outcome:a}=e,n=a?.winner??t;if(o.computer){let d=ve(pe(o));return n===o.human?a?S("play.status.you-beat",{name:d}):S("play.status.your-turn"):r?S("play.status.thinking",{name:d}):S(a?"play.status.named-winner":"play.status.named-turn",{name:d})}let i=vt(e.seats,n)?.name;return i?S(a?"play.status.named-winner":"play.status.named-turn",{name:i}):void 0}var fe={blue:"red",red:"blue"};var Lu=["play.level.newcomer","play.level.beginner","play.level.casual","play.level.improver","play.level.club-player","play.level.skilled","play.level.strong","play.level.expert","play.level.master","play.level.champion"];function ED(e){return S(Lu[e-1]??"play.level.champion")}function Ir({round:e,turn:t}){return e.outcome?S("common.wins",{side:e.outcome.winner}):S("common.to-move",{side:t})}function Ea({side:e,from:t,to:r,capture:o}){return S(o?"moves.captured":"moves.moved",{side:e,from:t,to:r})}function Vi({winner:e,by:t},r){let o=fe[e];return t==="resignation"?S("play.outcome.resigned",{loser:o}):t==="time"?S("play.outcome.time",{loser:o}):t==="unstated"?S("common.wins",{side:e}):t==="captured-all"?r?S("play.outcome.captured-all-with",{loser:o,move:r.text}):S("play.outcome.captured-all",{loser:o}):r?S("play.outcome.far-row-with",{move:r.text}):S("play.outcome.far-row")}function Hi(e,t){let r=matchMedia("(prefers-reduced-motion: reduce)").matches;e?.scrollIntoView({block:t,behavior:r?"auto":"smooth"})}function Tu(e){e.preventDefault(),location.hash&&Ce("#/",{replace:!0}),document.querySelector("#app [role=gridcell][tabindex='0']")?.focus({preventScroll:!0}),Hi(document.body,"start")}function Eu(){let{round:e,turn:t,settings:r}=b.value;return s("aside",{class:`round-bar row ${r.bottom}-below`,"aria-label":v("guide.bar.title"),children:[s(Gt,{side:e.outcome?.winner??t}),s("p",{class:"grow small",children:[s("strong",{children:W(wt(b.value)??Ir(b.value))})," ",s("span",{class:"soft",children:e.moves.at(-1)?.text})]}),s("a",{class:"pill toned-blue",href:"#app",onClick:Tu,children:[s(re,{svg:ra}),v("guide.bar.back")]})]})}function Ii(){let[e,t]=K(!1);return z(()=>{let r=document.querySelector("#app [role=grid]");if(!r)return;let o=new IntersectionObserver(a=>t(a.at(-1)?.isIntersecting===!1&&scrollY>0),{rootMargin:"-48px 0px 0px"});return o.observe(r),()=>{o.disconnect(),t(!1)}},[te.value.view]),e?s(Eu,{}):null}var yt="assets/coach-thinking-47eb6e47e8.svg";function ae(e,{quiet:t=!1}={}){let r=_(void 0);async function o(){if(r.value)return;let[n]=await Promise.all([e(),Me()]);r.value=n}function a(n){z(()=>{o().catch(()=>{let d={label:S("common.reload"),run:Ie};t||X({text:S("app.part-not-loaded"),problem:!0,action:d}),n.onClose?.()})},[]);let i=r.value;return i?s(i,{...n}):null}return Object.assign(a,{preload:()=>{o().catch(()=>{})}})}function Ni(){return s("p",{class:"view soft view-loading",children:v("common.loading")})}function S6(e){return s("div",{class:"card page-notice open-failure",children:[s(oe,{src:yt}),s("p",{role:"alert",children:e.reason&&he(e.reason)}),s("div",{class:"button-row",children:[e.reason?.id==="library.in-bin"&&s("a",{class:"button primary",href:"#/games/bin",children:v("library.open-bin")}),e.children]})]})}var Du=ae(async()=>(await import("./NewBadges-7RDOOLSU.js")).NewBadges,{quiet:!0}),Wi=!1,qu=M(()=>(Wi||=O.value&&b.value.log.pending>0,Wi));function ji(){return qu.value?s(Du,{},Pe.value):null}function We(e){let{onClick:t,href:r,icon:o,label:a,disabled:n}=e,i={class:e.class,title:a,"aria-label":a,"aria-disabled":n||void 0,onClick:n?void 0:()=>t?.(),children:[o&&s(re,{svg:o},"icon"),e.children]};return r!==void 0&&!n?s("a",{href:r,...i}):s("button",{type:"button","aria-expanded":e.expanded,"aria-pressed":e.pressed,...i})}function U({kind:e,...t}){return s(We,{...t,class:e?`button ${e}`:"button"})}function et(e){return s(We,{...e,class:"tool"})}function J6({label:e,value:t,max:r}){return s("progress",{class:"meter","aria-label":e,value:t,max:r})}function Gi(e){let t=Je();return s("fieldset",{class:"segmented",children:[s("legend",{class:e.hideLegend?"visually-hidden":"field-label",children:e.legend}),s("div",{class:"segments",children:e.options.map(({value:r,label:o})=>s("label",{children:[s("input",{type:"radio",name:t,checked:r===e.value,onChange:()=>e.onChange(r)}),o]},r))})]})}function $6({label:e,options:t,value:r,onChange:o}){let a=Je();return s("div",{class:"select",children:[s("label",{class:"field-label",for:a,children:e}),s("select",{id:a,class:"field",value:r,onChange:n=>o(n.currentTarget.value),children:t.map(([n,i])=>s("option",{value:n,children:i},n))})]})}function K6({label:e,detail:t,icon:r,checked:o,disabled:a,onChange:n}){return s("label",{class:"switch",children:[r&&s(re,{svg:r}),s("span",{class:"grow",children:[e," ",t&&s("small",{children:t})]}),s("input",{type:"checkbox",checked:o,disabled:a,onChange:()=>n(!o)})]})}var Ou="pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w";function Ba({text:e}){return s("span",{class:"visually-hidden copied-only","aria-hidden":"true",children:e})}function Xi({fen:e}){return e.startsWith(Ou)?null:s(Ba,{text:`${e}
`})}function dq({text:e,class:t}){let r=e.split(/(\})/).map(o=>o==="}"?s("span",{class:"not-copied",children:o}):o);return s(B,{children:[s(Ba,{text:"{"}),s("bdi",{class:t,children:[r," "]}),s(Ba,{text:"}"})]})}function Fu(e,{shown:t,onShow:r}){let o={ArrowLeft:-1,ArrowRight:1}[e.key],a=e.target,n=a===document.body||a.closest(".stage-panel, .stage-controls")&&!a.closest("input, dialog");!o||!n||e.altKey||e.ctrlKey||e.metaKey||(e.preventDefault(),r(t+o))}function Uu(e){let t=e.querySelector("[aria-current]");t&&e.contains(document.activeElement)&&t.focus({preventScroll:!0}),e.scrollTo({left:t?t.offsetLeft-(e.clientWidth-t.offsetWidth)/2:0,top:t?t.offsetTop-(e.clientHeight-t.offsetHeight)/2:0})}function zu(e){let t=[];for(let r=e[0]?.side==="red"?-1:0;r<e.length;r+=2)t.push([r,r+1]);return t}function Ji(e){let{moves:t,start:r,shown:o,onShow:a,firstNumber:n=1}=e,i=F(e);i.current=e;let d=F(null);z(()=>{let x=d.current;if(!x)return;let C=new ResizeObserver(()=>Uu(x));return C.observe(x),()=>C.disconnect()},[o,t.length]),z(()=>{let x=C=>Fu(C,i.current);return addEventListener("keydown",x),()=>removeEventListener("keydown",x)},[]);function h(x){let C=t[x];return C?s("button",{type:"button",class:`move ${C.side}`,"aria-current":x+1===o?"step":void 0,tabIndex:x+1===Math.max(o,1)?0:-1,onClick:()=>a(x+1),children:[C.text,e.after?.(x)]}):x<0?s("span",{class:"move not-copied",children:"\u2026"}):null}function y(x,C,P){let l=Math.min(Math.max(P,0),t.length);return s(U,{kind:"quiet",icon:C,label:x,disabled:l===o,onClick:()=>a(l)})}return t.length===0?s("section",{class:"moves card","aria-label":v("moves.title"),children:s("p",{class:"moves-list moves-empty soft",children:v("moves.none")})}):s("section",{class:"moves card","aria-label":v("moves.title"),children:[s("ol",{class:"moves-list",ref:d,style:{counterReset:`pair ${n-1}`},children:zu(t).map(([x=0,C=0])=>s("li",{children:[r&&x<=0&&s(Xi,{fen:r}),h(x)," ",h(C)]},x))}),s("div",{class:"moves-steps not-copied",children:[y(v("moves.start"),la,0),y(v("moves.back"),sa,o-1),y(v("moves.next"),ia,o+1),y(v("moves.end"),da,t.length)]})]})}function Vu(e){z(()=>{let t=e.current,r=t?.lastElementChild,o=t?.firstElementChild;if(!t||!r||!o)return;let a=new ResizeObserver(()=>{let n=o.getBoundingClientRect().bottom-r.getBoundingClientRect().top;t.toggleAttribute("data-crowded",n>6)});return a.observe(r),()=>a.disconnect()},[])}function $i({class:e,heading:t,speaker:r,board:o,status:a,actions:n,children:i}){let d=F(null);return Vu(d),s("div",{class:e?`stage ${e}`:"stage",children:[s("div",{class:"stage-top",ref:d,children:[s("div",{class:"stage-heading",children:t}),s("div",{class:"stage-speaker",children:r})]}),s("div",{class:"stage-board",children:o}),s("div",{class:"stage-controls",children:[s("div",{class:"stage-status",children:a}),s("div",{class:"stage-actions",children:n})]}),s("div",{class:"stage-panel",children:i})]})}var Da="abcdefgh";function _e(e,t){let r=Da.indexOf(e.charAt(0)),o=Number(e.charAt(1))-1;return t==="blue"?{column:r,row:7-o}:{column:7-r,row:o}}function Nr({column:e,row:t},r){if(!(e<0||e>7||t<0||t>7))return r==="blue"?`${Da[e]}${8-t}`:`${Da[7-e]}${t+1}`}function qa(e){let t=[0,1,2,3,4,5,6,7];return t.map(r=>t.flatMap(o=>Nr({column:o,row:r},e)??[]))}function Wr(e,t,r){let{left:o,top:a,width:n,height:i}=t.getBoundingClientRect(),d=Math.floor(8*(e.clientX-o)/n),h=Math.floor(8*(e.clientY-a)/i);return Nr({column:d,row:h},r)}function bt(e){return e.target.closest("[data-square]")?.dataset.square}function kt(e,t){return t.querySelector(`[data-square="${e}"]`)}function St(e,t){return t.querySelector(`[data-square="${e}"] > .piece`)}var Hu={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1],Home:[-7,0],End:[7,0],PageUp:[0,-7],PageDown:[0,7]};function Ki(e){return Math.min(7,Math.max(0,e))}function Yi(e,t,r){let o=Hu[e];if(!o)return;let{column:a,row:n}=_e(t,r);return Nr({column:Ki(a+o[0]),row:Ki(n+o[1])},r)}function we(){document.querySelector("#app [role=gridcell][tabindex='0']")?.focus({preventScroll:!0})}function Ct({side:e}){let{clocks:t,turn:r}=b.value;if(!t)return null;let o=Ae.left(t,e);return s("span",{class:`clock toned-${e}`,role:"timer","aria-label":v("clock.of",{side:e}),"data-running":t.live&&e===r||void 0,"data-low":o<=t.low[Ye(e)]||void 0,children:Io(o)})}function jr(){let{clocks:e}=b.value;function t(){Ae.pause(),requestAnimationFrame(()=>document.querySelector(".pause-cover button")?.focus({preventScroll:!0}))}return e?.live?s(U,{kind:"quiet",icon:ha,label:v("clock.pause"),onClick:t}):null}function Iu(){let e=F(null);return N(()=>{let t=e.current;return t?.parentElement?.contains(document.activeElement)&&t.querySelector("button")?.focus({preventScroll:!0}),()=>{t?.contains(document.activeElement)&&queueMicrotask(we)}},[]),s("div",{class:"pause-cover",ref:e,children:[s("strong",{class:"title for-far-seat","aria-hidden":"true",children:v("clock.paused")}),s(U,{kind:"primary",icon:xa,onClick:Ae.resume,children:v("clock.resume")}),s("strong",{class:"title",children:v("clock.paused")})]})}function Zi(){let e=Ae.warning.value;return s(B,{children:[Ae.paused.value&&s(Iu,{}),s("span",{class:"visually-hidden","aria-live":"assertive",children:e&&W(e)})]})}var Nu=3500,Gr=class{shown=_(void 0);timer;serial=0;show(t,r=[]){clearTimeout(this.timer),this.serial++,this.shown.value=t?{text:t,serial:this.serial,squares:r}:void 0,t&&(this.timer=setTimeout(()=>this.show(void 0),Nu))}};function Be({of:e,tags:t}){let r=[[]];for(let[o,a]of Gn(e).entries())if(o%2===0)r.at(-1)?.push(a);else if(a.startsWith("/")){let i=a.slice(1),d=r.pop(),h=t?.[i]??ar(i,null);r.at(-1)?.push(dn(h,null,d))}else r.push([]);return s(B,{children:r[0]})}var Wu=/^[a-h][1-8]$/,ju=/^([a-h][1-8])[-x]([a-h][1-8])$/,Gu=M(()=>b.value.standing.beginner===!0),Xu=hn(void 0);function Ju({id:e,values:t}){let r=`pointed.${e}`;return Hn(r)?{id:r,values:t}:void 0}function $u({of:e}){let r=Pn(Xu)??Gu.value?Ju(e):void 0;return r?s(B,{children:[s("span",{class:"visually-hidden",children:s(Be,{of:e})}),s("span",{"aria-hidden":"true",children:s(Be,{of:r})})]}):s(Be,{of:e})}function Xr({of:e}){let t=v("common.sentences",{first:"",next:""});return s(B,{children:[e].flat().map((r,o)=>s(B,{children:[o>0&&t,s($u,{of:r})]},`${o} ${r.id}`))})}function Oa(e,t="info"){let r={marks:[],arrows:[]},o=e.flatMap(a=>Object.values(a.values??{}).flat());for(let a of new Set(o.map(String))){let[,n,i]=ju.exec(a)??[];n&&i?r.arrows.push({from:n,to:i,tone:t}):Wu.test(a)&&r.marks.push({square:a,tone:t})}return r}var Jr=M(()=>{let{round:e,thinking:t,settings:r,clocks:o}=b.value;return O.value&&!e.outcome&&!t&&!o?.paused&&!r.fairMatch});function Qi(){b.peek().round.helped||gi()}var $r=class extends le{hint=_(void 0);watching=M(()=>{let{settings:t,round:r}=b.value;return t.warnings&&!t.fairMatch&&!r.outcome});turn=M(()=>{let{round:t,fen:r,shown:o}=b.value;return Jr.value&&o===t.moves.length?`${t.id} ${r}`:void 0});warned=this.ask(async t=>{if(!this.watching.value||!this.turn.value)return;let{note:r}=await Ls({fen:b.peek().fen},{signal:t});return r&&!t.aborted&&Qi(),r});speaking=M(()=>!!(this.hint.value??this.warning.value??this.warning.problem));hinting=new AbortController;constructor(){super(),this.watch(()=>this.turn.value?()=>this.dropHint():void 0);let t=M(()=>Jr.value&&b.value.round.moves.length>0);this.watch(()=>{t.value&&ze().then(()=>Se.start())})}get warning(){return this.warned.value.fresh?this.warned.value:{fresh:!1}}async askHint(){let{round:t,shown:r}=b.peek();r<t.moves.length&&ie(()=>xr(t.moves.length));let o=this.hint.peek();if(o?.stage==="thinking")return;if(o&&o.stage!=="failed"){this.hint.value={...o,stage:"move"};return}this.hinting=new AbortController;let{signal:a}=this.hinting;this.hint.value={stage:"thinking"};try{this.hint.value={stage:"piece",...await Ms({fen:b.peek().fen},{signal:a})},Qi()}catch(n){a.aborted||(this.hint.value={stage:"failed",problem:Fe(n)})}}dropHint(){this.hinting.abort(),this.hint.value=void 0}},Ku={"can-win":["good","advice.mark.can-win"],"breaking-through":["bad","advice.mark.breaking-through"],hanging:["warning","advice.mark.in-danger"],"free-capture":["info","advice.mark.can-be-taken"]};function Yu({code:e,squares:t,messages:r}){let[o,a]=Ku[e]??["warning","advice.mark.in-danger"],n=t.map(y=>({square:y,tone:o,label:S(a)})),{arrows:i}=Oa(r,o),{piece:d,square:h}={...r[0]?.values};return e==="breaking-through"&&d&&h&&i.push({from:String(d),to:String(h),tone:o}),{marks:n,arrows:i}}function el(e){let t=e.warning.value,r=t?Yu(t):{marks:[],arrows:[]},o=e.hint.value;if(!o||!("move"in o))return r;let{from:a,to:n}=o.move,i={square:a,tone:"good",label:S("advice.mark.hint")};if(o.stage==="piece")return{marks:[i,...r.marks],arrows:r.arrows};let{marks:d,arrows:h}=t?r:Oa(o.reason.messages),y=t?.code==="can-win"?[]:h.map(x=>({...x,tone:"bad"}));return{marks:[i,...d],arrows:[...y,{from:a,to:n,tone:"good"}]}}var tl="assets/baby-chick-efd0da8c35.svg";var Fa="assets/cat-face-e28f179b3a.svg";var rl="assets/dog-face-e163cd9c6b.svg";var ol="assets/dragon-face-b8374a119e.svg";var al="assets/fox-09fe5355b0.svg";var nl="assets/frog-25b08f512a.svg";var sl="assets/ghost-d84d584a67.svg";var il="assets/koala-f754fadf85.svg";var ll="assets/lady-beetle-76293ac42b.svg";var dl="assets/lion-ae15113998.svg";var fl="assets/monkey-face-0b411bf86f.svg";var ul="assets/octopus-aa6c2282b0.svg";var pl="assets/owl-9461002107.svg";var cl="assets/panda-431c6f2c00.svg";var ml="assets/parrot-7ca68748f9.svg";var gl="assets/penguin-d3385b76c9.svg";var hl="assets/rabbit-face-7d0bfa3e21.svg";var xl="assets/robot-49c1a24bfa.svg";var vl="assets/rocket-b0dc12ff03.svg";var wl="assets/sunflower-37c96d741c.svg";var yl="assets/tiger-face-dd00d2582f.svg";var bl="assets/unicorn-a593a1617c.svg";var kl="assets/wolf-9474b6bd55.svg";var bp={cat:Fa,monkey:fl,koala:il,unicorn:bl,penguin:gl,lion:dl,octopus:ul,ladybird:ll,robot:xl,ghost:sl,sunflower:wl,rocket:vl,parrot:ml,chick:tl,rabbit:hl,frog:nl,dog:rl,panda:cl,fox:al,wolf:kl,owl:pl,tiger:yl,dragon:ol};function tt(e=""){return bp[e]??Fa}function kp({players:e,seats:t},r){return e.computer?r===e.human?void 0:ve(pe(e)):vt(t,r)?.name}function Sp(e,t){return tt(e?.face??(t==="blue"?"cat":"monkey"))}function Xt({round:{players:e,seats:t},player:r},o){return e.computer?tt(o===e.human?Ne(r).face:jt(pe(e))):Sp(vt(t,o),o)}function Cp(e){let{outcome:t,players:r}=e;if(t?.by!=="resignation"&&t?.by!=="time")return;let o=kp(e,fe[t.winner]);return o?S("play.outcome.named",{name:o,by:t.by}):r.computer?S("play.outcome.you",{by:t.by}):void 0}var Ap=["worker.not-loaded","worker.no-network","worker.stalled"];function Sl(e,{players:t}){return Ap.includes(e.id)?S("play.say.asleep",{name:ve(pe(t))}):e}function Ua({round:e,shown:t,thinking:r,turn:o,clocks:a}){if(a?.paused)return S("clock.status.paused");let n=e.moves[t-1];return t<e.moves.length?n?S("play.status.looking-back",{move:n.text}):S("play.status.looking-at-start"):e.outcome?Cp(e)??Vi(e.outcome,n):n?Ea(n):r?S("play.status.computer-first"):S("play.status.pick",{side:o})}function Cl(e){let t=e.round.moves.at(-1);return t&&S("play.status.moved-meanwhile",{moved:Ea(t),looking:Ua(e)})}function za(e,t){if(t.round.outcome)return;let r=e.round.moves.map(({text:a})=>a),o=t.round.moves.map(({text:a})=>a);return o.length>r.length?S("play.status.played-again",{moves:o.slice(r.length)}):o.length<r.length?S("play.status.took-back",{moves:r.slice(o.length)}):S("play.status.took-back-resignation")}function IU({outcome:e,moves:t}){return e?.by==="far-row"||e?.by==="captured-all"?t.at(-1):void 0}function NU({outcome:e,players:t}){return e!==void 0&&(!t.computer||e.winner===t.human)}function Kr({seats:e},t){let r=vt(e,t);return r?zi(r):v("common.side",{side:t})}function Al(e){if(e?.why==="easy-win"&&e.step.kind==="round")return S("play.say.skip-ahead");if(!(e?.why!=="losing"||e.rematch))return S(e.step.kind==="round"?"play.say.easier":"play.say.lesson")}function Va({round:e,fen:t,shown:r,clocks:o}){return`${e.id} ${t} ${r} ${e.outcome?.by} ${o?.paused}`}var Pp=4,_p="(orientation: landscape) and (min-width: 720px) and (min-height: 521px)",Pl=M(()=>{let{round:e}=b.value;return O.value&&e.outcome&&e.players.computer?e.id:void 0}),Yr=class extends le{note=new Gr;advice=new $r;sheet=_(void 0);scene=_(0);news=_(void 0);detail=M(()=>{let t=this.news.value;return t?.moment===Va(b.value)?t.text:Ua(b.value)});hasNews=M(()=>{let{round:t,shown:r,clocks:o}=b.value;return this.news.value?.moment===Va(b.value)||r<t.moves.length||!!(t.outcome??o?.paused)});faceToFace=M(()=>{let{settings:t,round:r}=b.value;return t.faceToFace===!0&&!r.players.computer});showsGoal=M(()=>{let{round:t,settings:r}=b.value,o=t.moves.length<Pp&&!t.outcome&&!t.setUp;return Vr.value&&o&&t.players.computer&&r.bottom===t.players.human});nextAsked=this.ask(async t=>{if(!Pl.value)return;let r=b.peek().round.endsChapter===!0;return zr(()=>Mo(r,{signal:t}))});next=M(()=>{let t=this.nextAsked.value.value;return t?.after&&t.after===Pl.value?t:void 0});hasActed=_(!1);plan=M(()=>{let{round:t,clocks:r,canBringBack:o,canRedo:a,thinking:n}=b.value,i=Hr(),h=t.moves.every(({side:C})=>C!==t.players.human)||Ft(t)&&!this.hasActed.value,y=a||o&&this.hasActed.value,x=t.outcome!==void 0||r?.live||n||y;return i?.returning&&t.players.computer&&h&&!x?i:void 0});isWide=_(!1);awaitsMoves=M(()=>this.isWide.value&&b.value.round.moves.length===0);resigning=_(void 0);justEnded=_(!1);constructor(){super();let t=b.peek();this.watch(()=>{let o=b.value,a=o.round.id===t.round.id;a&&o.round.moves.length>t.round.moves.length&&o.shown<o.round.moves.length&&this.tell(Cl(o)),(!a||o.fen!==t.fen)&&this.note.show(void 0),(!a||!o.canResign||o.resigner!==t.resigner)&&(this.resigning.value=void 0),!a||!o.round.outcome?this.justEnded.value=!1:t.round.outcome||(this.justEnded.value=!Ft(o.round)),t=o}),xe(()=>this.followWidth());let r=M(()=>`${pt().value.day} ${b.value.player}`);this.watch(()=>{O.value&&r.value&&!this.justEnded.peek()&&Y(()=>this.clearOldResult())}),xe(()=>document.addEventListener("visibilitychange",()=>this.returnToTab(),{signal:this.lifetime}))}returnToTab(){!document.hidden&&this.justEnded.peek()&&this.clearOldResult()}followWidth(){let t=matchMedia(_p),r=()=>{this.isWide.value=t.matches};t.addEventListener("change",r,{signal:this.lifetime}),r()}clearOldResult(){let{round:t}=b.peek();this.hasActed.value=!1,!(!t.outcome||!Ft(t)||this.sheet.peek())&&(ie(()=>gs()),t.players.computer&&this.seatNextOpponent(t.id).catch(()=>{}))}async seatNextOpponent(t){let r=b.peek().round.id,o=await zr(()=>Mo(!1,{signal:this.lifetime})),a=[o.step,o.other].find(y=>y?.kind==="round"),{id:n,moves:i,players:d}=b.peek().round,h=n===r&&!this.sheet.peek()&&i.every(({side:y})=>y!==d.human);o.after!==t||!a||!h||ie(()=>Ot({opponent:a.opponent,handicap:a.handicap??0}))}dispose(){this.advice.dispose(),super.dispose()}tell(t){this.news.value=t&&{moment:Va(b.peek()),text:t}}attempt(t,r){xe(()=>be(()=>{let o=b.peek();try{if(!ie(t))return}catch(a){this.note.show(Fe(a),a instanceof ne?a.squares.slice(-1):[]);return}this.note.show(void 0),r?.(o)}))}cutTo(t,r){this.attempt(t,o=>{this.scene.value++,this.hasActed.value=!0,this.tell(r?.(o,b.peek()))})}move(t,r){let{board:o,clocks:a}=b.peek();if(!O.peek()&&!a&&o.destinations[t.from]?.includes(t.to)){this.note.show(void 0),Zs({fen:r,move:t});return}this.attempt(()=>hr({fen:r,move:t}),()=>{this.resigning.value=void 0,ht(b.peek())})}touch(t){let{board:r,round:o,shown:a,turn:n}=b.peek();a<o.moves.length?this.show(o.moves.length):!r.pieces[t]||o.outcome?this.note.show(void 0):o.players.computer?this.note.show(S("play.not-your-piece",{side:o.players.human}),[t]):this.note.show(S("play.not-its-turn",{side:n}),[t])}newRound=()=>this.cutTo(()=>hs());rematch=()=>this.cutTo(()=>bs());bringBack=()=>this.cutTo(()=>ps(),()=>S("play.status.brought-back"));undo=()=>this.cutTo(()=>As(),za);redo=()=>this.cutTo(()=>ys(),za);show=t=>this.cutTo(()=>xr(t));askToResign=t=>{this.resigning.value=t};cancelResigning=()=>{this.resigning.value=void 0};resign=t=>this.cutTo(()=>ks(t));openSettings=()=>{this.sheet.value="settings"};openTerms=()=>{this.sheet.value="terms"};openPlayOn=()=>{this.sheet.value="play-on"};closeSheet=()=>{this.sheet.value=void 0};configure(t){this.attempt(({settings:r})=>Dt({...r,...t}))}start(t,r){be(()=>{this.closeSheet(),this.cutTo(()=>Ss({settings:t,from:r}))})}};function Zr({play:e,snapshot:{round:t}}){let r=t.players.computer?v("play.opponent.computer",{name:ve(pe(t.players))}):v("play.opponent.two-players");return s("button",{type:"button",id:"opponent","aria-label":r,title:r,"aria-haspopup":"dialog",onClick:e.openTerms})}function Rp({arrow:e,orientation:t,atPiece:r}){let o=_e(e.from,t),a=_e(e.to,t),n=a.column-o.column,i=a.row-o.row,d=e.weight??1,h=.035+.05*d,y=.12+.12*d,x=Math.hypot(n,i)+(r?-.24:.05),C=x-1.5*y;return s("path",{class:`tone-${e.tone??"info"}`,opacity:.45+.45*d,transform:`translate(${o.column+.5} ${o.row+.5}) rotate(${Math.atan2(i,n)*180/Math.PI})`,d:`M.25 ${-h}H${C}V${-y}L${x} 0L${C} ${y}V${h}H.25Z`})}function _l({arrows:e,orientation:t,pieces:r={}}){return s("svg",{class:"board-arrows",viewBox:"0 0 8 8","aria-hidden":"true",children:e.map(o=>s(Rp,{arrow:o,orientation:t,atPiece:o.to in r},`${o.from}${o.to}${o.tone}`))})}var Ha={duration:280,easing:"ease-out"};function Rl(e,t){let r=_e(e,"blue"),o=_e(t,"blue");return Math.hypot(r.column-o.column,r.row-o.row)}function Mp(e,t){let r=new Set(Object.keys(e).filter(i=>e[i]!==t[i])),o=new Set(Object.keys(t).filter(i=>e[i]!==t[i])),a=[...o].flatMap(i=>[...r].filter(d=>e[d]===t[i]).map(d=>({from:d,to:i}))).sort((i,d)=>Rl(i.from,i.to)-Rl(d.from,d.to)),n=[];for(let i of a)!r.has(i.from)||!o.has(i.to)||(r.delete(i.from),o.delete(i.to),n.push(i));return{slides:n,appeared:[...o],vanished:[...r]}}function Lp(e,t,r){let o=_e(t.from,r),a=_e(t.to,r),n=100*(o.column-a.column),i=100*(o.row-a.row),d=[`translate(${n}%, ${i}%)`,`translate(${n/2}%, ${i/2-8}%) scale(1.16)`,"scale(1.05, .93)","none"];e.dataset.sliding="";let h=e.animate({transform:d,offset:[0,.4,.85,1]},Ha);h.onfinish=()=>e.removeAttribute("data-sliding")}var Tp={offset:[0,.22,.6,1],opacity:[1,1,1,0],transform:["none","none","translate(35%, -60%) rotate(50deg) scale(.9)","translate(70%, -20%) rotate(140deg) scale(.3)"]},Ep={opacity:[1,0],transform:["none","scale(.5)"]};function Bp(e,t,r){let o=document.createElement("span");o.className=`ghost ${t}`,e.append(o);let a=r?o.animate(Tp,560):o.animate(Ep,Ha);a.onfinish=()=>o.remove(),a.oncancel=()=>o.remove()}function Ml(e,t,r,o,a){if(matchMedia("(prefers-reduced-motion: reduce)").matches)return;let{slides:n,appeared:i,vanished:d}=Mp(r,o);for(let h of n){let y=St(h.to,e);y&&h.to!==a&&Lp(y,h,t)}for(let h of i)St(h,e)?.animate({opacity:[0,1],transform:["scale(.6)","none"]},Ha);for(let h of d){let y=kt(h,e),x=r[h];y&&x&&Bp(y,x,h in o)}}function Dp({square:e,piece:t,selected:r,destination:o,lastMove:a,remark:n}){let i=[r&&v("board.square.selected"),o&&v("board.square.legal-move"),a&&v("board.square.last-move"),n],d=v("board.square",{square:e,piece:t??"none"});for(let h of i)h&&(d=v("board.square.with-fact",{name:d,fact:h}));return d}var Qr=class extends Oe{shouldComponentUpdate(t){return Object.keys(t).some(r=>t[r]!==this.props[r])}render(t){let{square:r,piece:o,tone:a}=t,n=["square",t.movable&&"movable",t.selected&&"selected",t.destination&&(o?"destination capture":"destination"),t.lastMove&&"last-move"];return s("div",{role:"gridcell",class:n.filter(Boolean).join(" "),"aria-label":Dp(t),tabIndex:t.focusable?0:-1,"data-square":r,children:[a&&s("span",{class:`mark tone-${a}`}),o&&s(Gt,{side:o},o)]})}};var qp=2.5,eo=class{constructor(t){this.target=t}target;press;swipe;clickIsSpent=!1;down=t=>{if(t.button!==0||!t.isPrimary){this.cancel();return}let r=bt(t);if(!r)return;let o=this.target(),a=o.isMovable(r),n=o.isForeign(r),i=a?o.selected===r:n||t.pointerType!=="mouse",d=t.currentTarget,{pointerId:h,clientX:y,clientY:x}=t;this.clickIsSpent=!0,this.swipe=void 0,this.press={pointerId:h,grid:d,square:r,x:y,y:x,movable:a,foreign:n,tapsOnRelease:i,dragging:!1},i||o.tap(r),(a||n)&&d.setPointerCapture(h)};move=t=>{let r=this.press;if(r?.pointerId!==t.pointerId||!r.movable)return;let o=t.pointerType==="mouse"?4:10;r.dragging||=Math.hypot(t.clientX-r.x,t.clientY-r.y)>o;let a=St(r.square,r.grid);if(!r.dragging||!a?.parentElement)return;let n=a.parentElement.getBoundingClientRect(),i=t.clientX-n.left-n.width/2,d=t.clientY-n.top-n.height/2;a.dataset.dragged="",a.style.transform=`translate(${i}px, ${d}px) scale(1.15)`;let h=Wr(t,r.grid,this.target().orientation);r.over?.removeAttribute("data-over"),r.over=h?kt(h,r.grid):null,r.over?.setAttribute("data-over","")};up=t=>{let r=this.press;if(r?.pointerId!==t.pointerId)return;this.cancel();let o=this.target();if(r.movable&&o.selected!==r.square)return;let a=r.movable&&!r.dragging?r.square:Wr(t,r.grid,o.orientation);a===r.square?r.tapsOnRelease&&o.tap(a):a&&(r.movable||r.foreign)&&o.drop({from:r.square,to:a})};takenOver=()=>{this.swipe=this.press?.foreign?this.press:void 0,this.cancel()};endSwipe({clientX:t,clientY:r}){if(!this.swipe)return;let{grid:o,square:a,x:n,y:i}=this.swipe;this.swipe=void 0;let d=this.target(),h=Math.hypot(t-n,r-i)/(o.clientWidth/8);!d.isForeign(a)||h>qp||d.drop({from:a,to:Wr({clientX:t,clientY:r},o,d.orientation)??a})}cancel=()=>{if(!this.press)return;let t=St(this.press.square,this.press.grid);t?.removeAttribute("data-dragged"),t?.style.removeProperty("transform"),this.press.over?.removeAttribute("data-over"),this.press=void 0};touchEnd=t=>{t.changedTouches[0]&&this.endSwipe(t.changedTouches[0]),this.clickIsSpent&&t.cancelable&&t.preventDefault()};click=t=>{let r=this.clickIsSpent&&t.detail>0;this.clickIsSpent=!1;let o=bt(t);o&&!r&&this.target().tap(o)}};var Ll={blue:qa("blue"),red:qa("red")};function Op({rows:e}){return s("div",{class:"board-coordinates","aria-hidden":"true",children:[s("div",{class:"ranks",children:e.map(([t=""])=>s("i",{"data-label":t[1]},t))}),s("div",{class:"files",children:e[0]?.map(t=>s("i",{"data-label":t[0]},t))})]})}function Tl(e){let{pieces:t,destinations:r={},lastMove:o,orientation:a="blue",arrows:n=[],marks:i=[]}=e,d=e.scene??JSON.stringify(t),h=F(null),y=F(void 0),[x,C]=K(void 0),[P,l]=K(void 0),[w,R]=K([]),A=D=>D in r,T=D=>D in t&&!A(D)&&Object.keys(r).length>0,E=x&&A(x)?x:void 0,V=E&&r[E]||[],[H,At]=K(e.destinations);z(()=>At(e.destinations),[Object.keys(r).join()]);let $t=P??(a==="blue"?"d2":"e7");function Pt(D){V.includes(D.to)&&C(void 0),e.onMove?.(D)}function ce(D){y.current=void 0,e.busy?R(J=>[...J,D]):A(D)?C(D===E?void 0:D):E?Pt({from:E,to:D}):e.onSquareTap?.(D)}function Kt(D){if(D.from!==E){e.onMove?.(D);return}V.includes(D.to)&&(y.current=D.to),Pt(D)}let me={orientation:a,selected:E,isMovable:A,isForeign:T,tap:ce,drop:Kt},ye=F(me);ye.current=me;let Z=ge(()=>new eo(()=>ye.current),[]);function se(D){let J=bt(D);if(!J||!h.current||D.altKey||D.ctrlKey||D.metaKey)return;let ot=Yi(D.key,J,a);if(ot)kt(ot,h.current)?.focus();else if(D.key==="Enter"||D.key===" ")ce(J);else if(D.key==="Escape"&&E)rt();else return;D.preventDefault(),D.stopPropagation()}function rt(){Z.cancel(),C(void 0)}N(rt,[d]),N(()=>{E&&e.onPick?.(),e.onSelect?.(E)},[E]),N(()=>{x&&!E&&rt()},[x,E]),N(()=>{let[D,...J]=w;!D||e.busy||(R(J),ce(D))},[w,e.busy]);let tn=F(t);return N(()=>{h.current&&Ml(h.current,a,tn.current,t,y.current),tn.current=t,y.current=void 0},[t]),s("div",{class:`board ${a}-below`,children:[s("div",{ref:h,role:"grid","aria-label":e.name,class:"board-grid",inert:e.covered,onPointerDown:Z.down,onPointerMove:Z.move,onPointerUp:Z.up,onPointerCancel:Z.takenOver,onTouchEnd:Z.touchEnd,onClick:Z.click,onKeyDown:se,onFocusIn:D=>l(bt(D)),children:Ll[a].map(D=>s("div",{role:"row",class:"board-row",children:D.map(J=>{let ot=i.find(xd=>xd.square===J);return s(Qr,{square:J,piece:t[J],movable:H?.[J]!==void 0,selected:J===E,destination:V.includes(J),lastMove:J===o?.from||J===o?.to,tone:ot?.tone,remark:ot?.label&&W(ot.label),focusable:J===$t,language:Q.value},J)})},D[0]))}),s(Op,{rows:Ll[a]}),n.length>0&&s(_l,{arrows:n,orientation:a,pieces:t}),e.children]})}var Ia=ae(async()=>(await import("./Ending-ZFHL3QK7.js")).Footnotes),Na=ae(async()=>(await import("./Ending-ZFHL3QK7.js")).Celebration),Wa=ae(async()=>(await import("./Ending-ZFHL3QK7.js")).Medal),ja=ae(async()=>(await import("./Ending-ZFHL3QK7.js")).BesideResult);function El(){for(let e of[Ia,Na,Wa,ja])e.preload()}var Fp=ae(async()=>(await import("./Hand-3OR2KNYK.js")).Hand),Up=ae(async()=>(await import("./Hand-3OR2KNYK.js")).HintHand,{quiet:!0}),zp=4e3;function Vp(e){let[t,r]=K(!1);return z(()=>{r(!1);let o=e?setTimeout(()=>r(!0),zp):void 0;return()=>clearTimeout(o)},[e]),e&&t}function Hp(e,{from:t,to:r}){let{[t]:o,...a}=e;return o?{...a,[r]:o}:e}function Bl({play:e,snapshot:t}){let{board:r,round:o,settings:a,shown:n,fen:i}=t,d=Ee.value?.fen===i?Ee.value.move:void 0,h=ge(()=>d?Hp(r.pieces,d):r.pieces,[r.pieces,d]),y=el(e.advice),x=e.advice.hint.value,C=(e.note.shown.value?.squares??[]).map(T=>({square:T,tone:"bad"})),P=Object.keys(r.pieces).length===0,[l,w]=K(!1),R=o.moves.length<2&&!t.thinking&&!d&&!o.terms?.handicap,A=Vp(e.showsGoal.value&&R&&!P&&!l&&!e.advice.speaking.value);return s("div",{class:"round-board","data-goal":e.showsGoal.value||void 0,children:s(Tl,{name:v("play.board"),pieces:h,destinations:r.destinations,lastMove:d??o.moves[n-1],orientation:a.bottom,arrows:d?[]:y.arrows,marks:[...C,...y.marks],scene:e.scene.value,busy:d!==void 0||P&&!O.value,covered:Ae.paused.value,onMove:T=>T.from in r.destinations?e.move(T,i):e.touch(T.from),onSquareTap:T=>e.touch(T),onSelect:T=>w(T!==void 0&&e.showsGoal.peek()),children:[A&&s(Fp,{}),x&&"move"in x&&s(Up,{square:x.move.from,bottom:a.bottom}),o.outcome&&s(Na,{play:e,snapshot:t}),t.clocks&&s(Zi,{})]})})}var Dl="assets/bullseye-ed44551bb6.svg";var ql="assets/scroll-d0bfccdc71.svg";var Ol="assets/spiral-calendar-08ec97fb83.svg";var Fl="assets/world-map-cccb6f30ee.svg";function Gp({address:e,opponent:t,handicap:r}){e?Ce(e):hi(t,r)}function Xp({kind:e,title:t,opponent:r,handicap:o,count:a}){return e==="certificate"?v("course.finish-chapter"):e==="puzzle"?v("puzzle.daily"):e==="drills"?v("today.drills-due",{count:a??0}):t?v("next.learn",{title:t}):o?v("next.head-start"):v("next.play",{name:ve(r)})}var Jp={puzzle:Ol,drills:Dl,course:Fl,certificate:ql};function $p({kind:e,opponent:t}){return Jp[e]??tt(jt(t))}function Ul({step:e,kind:t}){return s(U,{kind:t,onClick:()=>Gp(e),children:[s(oe,{src:$p(e)}),Xp(e)]})}function Kp(e){let t=document.getElementById("toasts"),r=document.createComment("");return t?.replaceWith(r),t&&e.append(t),e.showModal(),()=>{t&&r.replaceWith(t),e.close()}}function zl({title:e,closeLabel:t,onClose:r,footer:o,children:a}){let n=F(null),i=F(!1),d=Je();N(()=>n.current?Kp(n.current):void 0,[]),N(()=>(addEventListener("hashchange",r),()=>removeEventListener("hashchange",r)),[r]);function h(x){i.current=x.target===n.current&&x.detail<2}function y(x){i.current&&x.target===n.current&&r()}return s("dialog",{ref:n,class:"sheet rise","aria-labelledby":d,onClose:r,onMouseDown:h,onClick:y,children:[s("header",{children:[s("h2",{id:d,class:"title",children:e}),s(U,{kind:"quiet",icon:Wt,label:t,onClick:r})]}),s("div",{class:"sheet-body stack",children:a}),o&&s("footer",{class:"button-row",children:o})]})}function zV({title:e,children:t}){return s("section",{class:"sheet-section card stack",children:[s("h3",{children:e}),t]})}function Vl({label:e,icon:t,look:r="tool",closeLabel:o,items:a}){let[n,i]=K(!1),d=()=>i(!1);function h(y){d(),y.onClick?.()}return s(B,{children:[s(We,{class:r,icon:t,expanded:n,onClick:()=>i(!0),children:e}),n&&s(zl,{title:e,closeLabel:o,onClose:d,children:s("div",{class:"menu",children:a().map(y=>y&&s(We,{icon:y.icon,href:y.href,onClick:()=>h(y),children:y.label},y.label))})})]})}function Yp({play:e,snapshot:t}){let{round:r,settings:o,board:a,canBringBack:n}=t,i=r.moves.length>0,d=i&&(r.outcome!==void 0||!o.fairMatch),h=()=>e.configure({bottom:fe[o.bottom]});return[{label:v("play.change-terms"),icon:_a,onClick:e.openTerms},n&&!!e.plan.value&&{label:v("play.offer.bring-back"),icon:Fr,onClick:e.bringBack},{label:v("common.flip-board"),icon:ta,onClick:h},d&&{label:v("play.analyse"),icon:ga,href:"#/analysis/round"},i&&!a.outcome&&{label:v("play.play-on"),icon:Sa,onClick:e.openPlayOn},{label:v("play.rules"),icon:Qe,href:"#guide"},{label:v("play.settings"),icon:ka,onClick:e.openSettings}]}function Ga(e){return s(Vl,{label:v("play.more"),icon:qr,closeLabel:v("common.close"),items:()=>Yp(e)})}function Zp({play:e,seat:t,side:r}){function o({key:a}){a==="Escape"&&e.cancelResigning()}return s("div",{class:"stage-actions grow",role:"alertdialog","aria-label":v("play.resign.question",{side:r}),onKeyDown:o,children:[t&&s("strong",{class:"row grow small",children:v("play.resign.give-up")}),s(U,{onClick:e.cancelResigning,children:v("common.cancel")}),s(U,{kind:"danger",onClick:()=>e.resign(r),children:v("play.resign")})]})}function Qp(e){let{play:t,snapshot:r,seat:o=r.resigner}=e,a=e.seat!==void 0&&o!==r.settings.bottom;return s(B,{children:[s(et,{icon:Nt,onClick:t.newRound,children:v("play.new-round")}),s(et,{icon:Ur,disabled:!r.canUndo,onClick:t.undo,children:v("common.undo")}),s(et,{icon:ca,disabled:!Jr.value||o!==r.turn,onClick:()=>{t.advice.askHint()},children:v("advice.hint")}),s(et,{icon:fa,disabled:!r.canResign,onClick:()=>t.askToResign(o),children:v("play.resign")}),!a&&s(Ga,{...e})]})}function Hl(e){we(),e.newRound()}function Xa(e){let{play:t,snapshot:r}=e;return s("div",{class:"afterwards row wrap",children:[s(et,{icon:Nt,onClick:()=>Hl(t),children:v("play.new-round")}),s(et,{icon:Ur,disabled:!r.canUndo,onClick:t.undo,children:v("common.undo")}),s(Ga,{...e}),s(Ia,{...e})]})}function ec({play:e}){return s("span",{class:"new-round",children:s(U,{icon:Nt,label:v("play.new-round"),onClick:()=>Hl(e)})})}function tc(e){let{play:t,snapshot:r,seat:o}=e,a=t.next.value,n=a!==void 0&&!a.rematch;return s(B,{children:[n&&s(Ul,{step:a.step,kind:"primary"}),s(U,{kind:n?void 0:"primary",icon:n?void 0:ya,onClick:t.rematch,children:v("play.rematch")}),s(U,{icon:n?void 0:ba,disabled:r.round.moves.length===0,onClick:()=>Ce("#/review"),children:v("advice.review")}),!o&&(t.isWide.value?s(Xa,{...e}):s(ec,{...e}))]})}function to(e){let{play:t,snapshot:r,seat:o}=e,a=t.resigning.value,n=(o??a)===a?a:void 0,i=F(null),d=F(null),h=r.round.outcome!==void 0,y=r.round.moves.length>2;z(()=>{y&&El()},[y]);let x=i.current?.contains(document.activeElement);N(()=>{if(!n&&!(x&&document.activeElement===document.body))return;let l=n?"button":".primary, .tool:has(.lucide-flag)";i.current?.querySelector(l)?.focus({preventScroll:!0})},[n,h]);function C(l){let w=l.target.closest("button");l.detail>1&&w!==d.current?(l.preventDefault(),l.stopPropagation()):d.current=w}let P=h?s(tc,{...e}):s(Qp,{...e});return s("div",{class:"stage-actions grow",ref:i,onMouseDownCapture:C,onClickCapture:C,children:n?s(Zp,{...e,side:n}):P})}var Il="assets/coach-d35afd44fa.svg";var Wl=_([]),Nl=!1;function jl(){if(Nl||!globalThis.speechSynthesis)return;Nl=!0;function e(){Wl.value=speechSynthesis.getVoices()}speechSynthesis.addEventListener("voiceschanged",e),e()}var oc=/^zh-(hk|mo)/;function Ja({lang:e}){return e.toLowerCase().replaceAll("_","-")}var $a=M(()=>{let e=Vn()?.toLowerCase()??"",t=e.split("-")[0],r=Wl.value.filter(a=>a.localService&&Ja(a).split("-")[0]===t&&!oc.test(Ja(a))).sort((a,n)=>Number(n.default)-Number(a.default));return r.length===0?void 0:[...navigator.languages.map(a=>a.toLowerCase()),e].flatMap(a=>r.filter(n=>Ja(n)===a))[0]??r[0]}),je=_(void 0);function ro(){je.peek()&&(je.value=void 0,speechSynthesis.cancel())}function oo(e){let t=$a.peek();if(ro(),!t||!e)return;let r=new SpeechSynthesisUtterance(e);r.voice=t,r.lang=t.lang;function o(){je.peek()===r&&(je.value=void 0)}r.onend=o,r.onerror=o,je.value=r,speechSynthesis.speak(r)}var Gl=700,Ka=_(void 0),ac=M(()=>{let{settings:e,player:t}=b.value;return e.readAloud===!0||Ka.value===t});function nc(){Ka.value=void 0,ro()}function Xl(e){let t=e.cloneNode(!0);for(let r of t.querySelectorAll(".visually-hidden, .unspoken, [hidden]"))r.remove();for(let r of t.querySelectorAll("p, div, li, h2, h3"))r.append(" ");return t.textContent.replace(/\s+/g," ").trim()}function sc(e,t){let[r,o]=K("");return z(()=>{let a=e.current;if(!t||!a)return;let n=new MutationObserver(()=>o(Xl(a)));return n.observe(a,{childList:!0,characterData:!0,subtree:!0}),o(Xl(a)),()=>n.disconnect()},[t]),t?r:""}function ic(e){let t=F(Number.NEGATIVE_INFINITY);z(()=>{if(!e||document.hidden||je.peek()?.text===e)return;let r=performance.now()-t.current<Gl;if(t.current=performance.now(),!r){oo(e);return}let o=setTimeout(oo,Gl,e);return()=>clearTimeout(o)},[e])}function Jl({source:e,news:t}){let r=O.value,o=ac.value,a=sc(e,$a.value!==void 0),n=a&&t?`${t}
${a}`:a;z(()=>{r&&jl()},[r]),ic(o?n:""),z(()=>ro,[]);function i(){oo(n),Ka.value=b.peek().player}return n?je.value?.text===n?s(We,{class:"read-aloud",icon:Ca,label:v("aloud.stop"),onClick:nc}):s(We,{class:"read-aloud",icon:Ra,label:v("aloud.read"),onClick:i}):null}function $l(e){let{picture:t=Il,tone:r="green",name:o,aside:a,live:n=!0,mood:i,news:d,children:h}=e,y=F(null);return s("div",{class:`speaker toned-${r}`,children:[s("div",{class:"speaker-face","data-mood":i?.name,children:[s(oe,{src:t}),i&&s(oe,{src:i.picture,class:"mood pop"},i.name)]}),s("div",{class:"bubble",children:[o&&s("div",{class:"speaker-name",children:o}),s("div",{class:"speaker-words",ref:y,"aria-live":n?"polite":void 0,children:h}),s(Jl,{source:y,news:d})]}),a]})}function lc({given:e,brief:t}){if(e.stage==="thinking")return s("p",{class:"soft",children:v("advice.looking")});if(e.stage==="failed")return s("p",{children:[v("advice.no-hint")," ",he(e.problem)]});let{move:r,reason:o}=e;return e.stage==="piece"?s("p",{children:s(Xr,{of:S(t?"advice.try-piece":"advice.look-at-piece",{square:r.from})})}):s("p",{children:s(Xr,{of:[S("advice.play",{move:r.text}),...t?[]:o.messages]})})}function Kl({advice:e}){let{value:t,problem:r}=e.warning;return s("div",{class:"advice","aria-live":"polite",children:[t&&s("p",{children:s(Xr,{of:t.messages})}),r&&s("p",{children:[v("advice.no-warnings")," ",he(r)]}),e.hint.value&&s(lc,{given:e.hint.value,brief:t!==void 0})]})}function dc({round:e,standing:t,tally:r}){let{pair:o}=e.players;return o&&!o.includes(Ta)?t.headToHead??[0,0]:[r.blue,r.red]}function ao({snapshot:e,side:t}){let r=dc(e);return s(B,{children:[s("bdi",{class:"own-text",children:Kr(e.round,t)})," ",r.some(Boolean)&&s("b",{class:`wins ${t}`,title:v("play.tally"),children:[s(re,{svg:Pa}),v("common.number",{count:r[Ye(t)]})]})]})}function Yl({children:e}){return s("label",{class:"name-chip",for:"opponent",children:[e,s(re,{svg:na})]})}function Zl({snapshot:e,side:t}){let{players:r,moves:o,outcome:a}=e.round;if(r.computer){let n=pe(r),i=e.left[fe[r.human]];return s("span",{class:"byline",children:[s(Yl,{children:[s("b",{children:W(ve(n))})," \xB7 ",W(Bi(n))]}),o.length>0&&!a&&!e.clocks&&s("span",{class:"pieces-left",children:[" ",v("play.pieces-left",{count:i})]})]})}return s("span",{class:"byline wins-line",children:s(Yl,{children:[!t&&s("span",{class:"visually-hidden",children:[v("play.score")," "]}),s(ao,{snapshot:e,side:t??"blue"})," ",!t&&s(ao,{snapshot:e,side:"red"})]})})}function Ql({showsGoal:e,plan:t}){let r=Co(()=>{let{round:d,settings:h}=b.value;return O.value&&d.players.computer&&!h.noRemarks&&!e.value}),o=Co(()=>t.value!==void 0),[a,n]=K(void 0),i=r.value&&!a;return z(()=>{let d=i;return d&&import("./remarks-AVB365HP.js").then(h=>d&&n(new h.Remarks(r,o))).catch(()=>{}),()=>{d=!1}},[i]),z(()=>()=>a?.dispose(),[a]),a}function fc({play:e,snapshot:t}){let{round:r,standing:o,left:a,shown:n}=t,{level:i,human:d}=r.players;if(o.change?.reached&&n===r.moves.length)return!r.helped&&t.tally.computer.some(x=>x.level===i&&x.helped>0)?v("play.end.first-alone"):v("play.end.first-win",{level:i});if(e.hasNews.value)return;if(!r.players.computer||de.failure.value)return"";if(t.canBringBack)return v("play.offer.last-round");let h=S("play.pieces-left",{count:a[d]});return r.moves.length>0?v("play.side-and-pieces",{side:d,pieces:h}):""}function no(e){let{play:t,snapshot:r}=e,o=r.round.outcome?.winner,a=wt({...r,thinking:r.thinking&&!de.failure.value}),n=Ir(r),i=fc(e);return s("div",{class:o?"status":`status ${r.turn}`,"data-winner":o,role:"status","aria-label":v("play.status"),children:[s("p",{class:r.thinking?"status-headline thinking":"status-headline",children:s(Be,{of:a??n,tags:{own:s("bdi",{class:"own-text"})}})})," ",a&&s("p",{class:"visually-hidden",children:v("play.status.spoken",{said:n})})," ",s("p",{class:i===void 0?"status-detail":"visually-hidden",children:W(t.detail.value)})," ",!!i&&s("p",{class:"status-detail","aria-hidden":!o,children:i}),!O.value&&s("p",{class:"visually-hidden",children:v("common.loading")})]})}function so({snapshot:{round:e,turn:t},side:r}){if(r===e.outcome?.winner)return s("p",{class:"status-headline lit won",children:v("play.status.you-win")});if(r===t&&!e.outcome)return s("p",{class:"status-headline lit",children:v("play.status.your-turn")});let o=S("play.status.named-turn",{name:Kr(e,t)});return s("p",{class:"status-headline soft unspoken",children:e.outcome?v("play.status.well-played"):s(Be,{of:o,tags:{own:s("bdi",{class:"own-text"})}})})}function uc({play:e,snapshot:{round:t,turn:r,settings:o}}){return!t.players.computer&&t.outcome?S("play.say.good-round"):t.players.computer?t.outcome?Al(e.next.value):e.showsGoal.value?S("play.say.goal"):void 0:t.moves.length===0&&r===o.bottom?S("play.say.race"):void 0}function pc({snapshot:{round:e,settings:t},seat:r}){return e.players.computer?fe[e.players.human]:r??(e.outcome?void 0:fe[t.bottom])}function cc({remarks:e}){let t=e?.shown,r=e?.announced;return s(B,{children:[s("p",{class:"chat","aria-hidden":"true",children:t&&W(t.says)}),s("p",{class:"visually-hidden","aria-live":"polite",children:r&&W(r.says)})]})}function io({aside:e,...t}){let{play:r,snapshot:o,seat:a}=t,n=Ql(r),i=a===void 0||a===o.turn,d=i?r.note.shown.value:void 0,h=de.failure.value,y=!!(d??h)||i&&r.advice.speaking.value,x=y||a?void 0:uc(t),C=!y&&!x&&o.round.players.computer,P=pc(t),l=y?void 0:P,w=r.advice.warning.value,R=w?.code==="breaking-through"||w?.code==="hanging"?yt:void 0,A=o.round.outcome&&!y&&!a?wt(o):void 0;return s($l,{picture:l?Xt(o,l):R,tone:l,name:!y&&s(Zl,{snapshot:o,side:P}),aside:e,mood:C?n?.mood:void 0,live:!1,news:A&&W(A),children:[s("div",{class:"refusal","aria-live":"assertive",children:[d&&s("p",{children:he(d.text)},d.serial),h&&s("p",{children:he(Sl(h,o.round))})]}),s("div",{class:d&&"visually-hidden",children:i&&s(Kl,{advice:r.advice})}),l&&!x&&!C&&s(so,{snapshot:o,side:l}),x&&s("p",{children:W(x)}),C&&s(cc,{remarks:n})]})}function ed(e){return s(Gi,{legend:v("terms.title"),hideLegend:!0,options:[{value:"computer",label:v("play.computer")},{value:"friend",label:v("play.two-players")}],value:e.computer?"computer":"friend",onChange:t=>e.onChange(t==="computer")})}var mc=ae(async()=>(await import("./PlanLine-RPQE46KQ.js")).PlanLine);function td(e){return()=>{we(),e()}}function Ya({play:e,snapshot:t}){function r(){e.redo(),b.peek().canRedo||we()}return de.failure.value?s(U,{kind:"primary",onClick:td(de.thinkAgain),children:v("common.try-again")}):t.canBringBack?s(U,{kind:"quiet",onClick:td(e.bringBack),children:v("play.offer.bring-back")}):t.canRedo?s(U,{kind:"quiet",icon:wa,onClick:r,children:v("play.redo")}):null}function gc({snapshot:e}){let{round:t,turn:r,settings:o}=e,a=t.players.computer?t.players.human:o.bottom,n=de.failure.value?r:a;return s(oe,{class:`portrait toned-${n}`,src:Xt(e,n)})}function hc({play:e,snapshot:t}){let r=t.settings.bottom;return s("div",{class:`near-player grow toned-${r}`,children:[s("p",{class:"status-detail wins-line","aria-hidden":e.hasNews.value,children:e.hasNews.value?W(e.detail.value):s(ao,{snapshot:t,side:r})}),s(so,{snapshot:t,side:r})]})}function xc({snapshot:e,side:t}){return s(B,{children:[s(oe,{class:`portrait toned-${t}`,src:Xt(e,t)}),s("p",{class:"status-headline grow",children:v("play.resign.give-up")})]})}function rd({round:e}){return`${e.id} ${e.moves.length}`}function od(e){let{play:t,snapshot:r}=e,{round:o,settings:a,clocks:n,canBringBack:i,canRedo:d}=r,[h,y]=K(""),x=h===rd(r),C=t.resigning.value,P=C||x||t.awaitsMoves.value?void 0:t.plan.value,l=!o.players.computer&&!o.outcome&&!C,w=i||d||de.failure.value!==void 0,A=!C&&!P&&!w&&!n&&!o.outcome&&!t.sheet.value&&(x||o.moves.length===0),T=!o.outcome&&(o.moves.length>0||l)&&!P&&!A;function E(V){t.configure({computer:V}),y(rd(b.peek()))}return s(B,{children:[o.outcome&&s(Wa,{snapshot:r}),C?s(xc,{snapshot:r,side:C}):T&&s(gc,{...e}),l&&s(hc,{...e}),s("div",{class:P||l||C?"visually-hidden":"grow",children:s(no,{...e})}),P?s(mc,{plan:P}):!C&&s(Ya,{...e}),A&&s(ed,{computer:a.computer,onChange:E}),o.outcome&&s(ja,{...e}),s(jr,{}),!P&&(C??a.bottom)===a.bottom&&s(Ct,{side:a.bottom})]})}function Za(e){let{snapshot:t,seat:r}=e,o=r===t.settings.bottom,a=s(B,{children:[o&&s(Ya,{...e}),s(jr,{}),s(Ct,{side:r})]});return s("div",{class:o?"seat":"seat far",role:"group","aria-label":v("play.seat",{side:r}),children:[s("div",{class:"seat-talk",children:[s(io,{...e,aside:a}),o&&s(Zr,{...e})]}),o&&s("div",{class:"visually-hidden",children:s(no,{...e})}),s(to,{...e})]})}var vc=ae(async()=>(await import("./Beforehand-SPQWPITD.js")).Beforehand,{quiet:!0}),wc=ae(async()=>(await import("./SettingsSheet-Q3K5TYIT.js")).SettingsSheet),yc=ae(async()=>(await import("./TermsSheet-K2G6GX5U.js")).TermsSheet),bc=M(()=>O.value||void 0);function kc(){return s("div",{class:"offline-note small soft","aria-live":"polite",children:Pr.value&&s(B,{children:[s(re,{svg:aa})," ",v("app.ready-offline")]})})}function Sc({play:e,snapshot:t}){let{round:r,shown:o}=t;return s(B,{children:[r.outcome&&(!e.isWide.value||e.faceToFace.value)&&s(Xa,{play:e,snapshot:t}),e.awaitsMoves.value&&s(vc,{plan:e.plan.value}),r.moves.length>0&&s(Ji,{start:r.start,moves:r.moves,shown:o,onShow:e.show}),s(kc,{})]})}function ad(){let e=Rr(()=>new Yr),t=b.value,r=t.settings.bottom,o=fe[r],a=e.faceToFace.value,n=e.sheet.value,i={play:e,snapshot:t},d=s(B,{children:[s(io,{...i,aside:s(Ct,{side:o})}),s(Zr,{...i})]});return s("div",{class:a?"play face-to-face":"play","data-ready":bc,children:[s($i,{speaker:a?s(Za,{...i,seat:o}):d,board:s(Bl,{...i}),status:!a&&s(od,{...i}),actions:a?s(Za,{...i,seat:r}):s(to,{...i}),children:s(Sc,{...i})}),n==="settings"&&s(wc,{onClose:e.closeSheet}),(n==="terms"||n==="play-on")&&O.value&&s(yc,{play:e,fromHere:n==="play-on",onClose:e.closeSheet})]})}var nd=_(void 0);var Jt=[{name:"learn",title:"app.view.learn",place:"learn",load:async()=>(await import("./LearnView-3NK7XNHJ.js")).LearnView},{name:"puzzles",title:"app.view.puzzles",place:"puzzles",load:async()=>(await import("./PuzzlesView-EIAA46G7.js")).PuzzlesView},{name:"drills",title:"app.view.drills",place:"puzzles",load:async()=>(await import("./DrillsView-TCULAECF.js")).DrillsView},{name:"analysis",title:"app.view.analysis",place:"study",load:async()=>(await import("./AnalysisView-EKIN6QVH.js")).AnalysisView},{name:"openings",title:"app.study.openings",place:"study",tabOf:"analysis",load:async()=>(await import("./AnalysisView-EKIN6QVH.js")).AnalysisView},{name:"practise",title:"practise.title",place:"study",load:async()=>(await import("./PractiseView-IXAREHY5.js")).PractiseView},{name:"games",title:"app.view.games",place:"study",load:async()=>(await import("./GamesView-3YZE4MEP.js")).GamesView},{name:"insights",title:"app.view.insights",place:"study",load:async()=>(await import("./InsightsView-6KGVNQEY.js")).InsightsView},{name:"opponent",title:"prepare.title",place:"study",load:async()=>(await import("./OpponentView-NOGV2EY3.js")).OpponentView},{name:"worksheet",title:"app.view.worksheet",place:"puzzles",load:async()=>(await import("./WorksheetView-C5TA2TIF.js")).WorksheetView},{name:"progress",title:"app.view.progress",place:"me",load:async()=>(await import("./ProgressView-U5E546QC.js")).ProgressView},{name:"review",title:"app.view.review",get place(){return nd.value??!te.value.path[0]?"play":"study"},load:async()=>(await import("./ReviewView-LK7PCTML.js")).ReviewView}];var Qa=class extends le{loaded;constructor(t){super(),this.loaded=this.ask(async()=>{let[r]=await Promise.all([t.load(),Ue,Me()]);return r})}};function Cc({view:e}){let{value:t,problem:r}=Rr(()=>new Qa(e)).loaded.value;return t?s(t,{}):r?s("div",{class:"card page-notice",role:"alert",children:[s(oe,{src:yt}),s("div",{children:[s("h2",{children:v("app.view-not-loaded")}),s("p",{class:"soft",children:v("app.are-you-online")})]}),s(U,{kind:"primary",onClick:Ie,children:v("common.try-again")})]}):s(Ni,{})}function Ac(e,t){document.documentElement.dataset.view=e?.name??"play";let r=document.getElementById(location.hash.slice(1));r?r.scrollIntoView():t||scrollTo(0,0)}var Pc=M(()=>O.value&&b.value.round.outcome!==void 0);function _c(){let e=Jt.find(({name:t})=>t==="review");Pc.value&&e?.load().catch(()=>{})}function sd(){Un(_c);let e=Jt.find(({name:o})=>o===te.value.view),t=F(!0);N(()=>{Ac(e,t.current),t.current=!1},[e]);let r=e?v("app.title",{view:S(e.title)}):v("app.name");return N(()=>{document.title=r},[r]),s(B,{children:[e?s(Cc,{view:e},`${e.tabOf??e.name} ${Pe.value}`):s(ad,{}),s(ji,{})]})}function Rc(){if(Le.peek()==="slow"){Ie();return}we(),gr()}function id(){let e=Le.value;return e==="loading"||e==="ready"?null:e==="unsupported"?s("p",{class:"card page-notice unsupported",role:"alert",children:s("span",{children:s(Be,{of:S("app.needs-webassembly"),tags:{a:s("a",{href:"#guide"})}})})}):s("div",{class:"card page-notice load-failure",role:"alert",children:[v(e==="slow"?"app.slow":"app.not-loaded"),s(U,{kind:"primary",onClick:Rc,children:v("common.try-again")})]})}var Mc=[{place:"play",title:"app.view.play",href:"#/",icon:Dr},{place:"learn",title:"app.view.learn",href:"#/learn",icon:ma},{place:"puzzles",title:"app.view.puzzles",href:"#/puzzles/home",icon:va},{place:"study",title:"app.place.study",href:"#/games",icon:oa},{place:"me",title:"app.view.progress",href:"#/progress",icon:Or}];function Lc(){return s(oe,{src:tt(Ne(Pe.value).face)})}function ld(){let e=Jt.find(({name:t})=>t===te.value.view)?.place??"play";return s(B,{children:Mc.map(({place:t,title:r,href:o,icon:a})=>s("a",{href:o,"aria-current":t===e?"page":void 0,children:[s(re,{svg:a}),t==="me"&&s(Lc,{}),v(r)]},t))})}var en=class{constructor(t){this.toast=t}toast;visited=!1;origin;pressKey=t=>{if(t.key!=="Tab"||t.defaultPrevented||t.altKey||t.ctrlKey||t.metaKey)return;let r=[...this.toast.querySelectorAll("button")];if(!this.visited&&!t.shiftKey&&!this.toast.contains(document.activeElement)){let o=document.activeElement;if(r[0]?.focus(),document.activeElement===o)return;this.visited=!0,this.origin=o,t.preventDefault()}else this.origin&&document.activeElement===r.at(t.shiftKey?0:-1)&&(this.goBack(),t.preventDefault())};goBack(){this.toast.contains(document.activeElement)&&(this.origin?.focus({preventScroll:!0}),this.origin=void 0,this.toast.contains(document.activeElement)&&we())}};function Tc({toast:e}){let t=F(null),r=F(void 0);N(()=>{if(!t.current)return;let i=new en(t.current);return r.current=i,addEventListener("keydown",i.pressKey),()=>{removeEventListener("keydown",i.pressKey),i.goBack()}},[]);function o(){r.current?.goBack(),He(ut(e))}function a(){o(),e.action?.run()}function n(i){e.held=i.type==="focusin"}return s("div",{ref:t,class:e.problem?"toast problem":"toast",role:e.problem?"alert":void 0,onFocusIn:n,onFocusOut:n,children:[s("p",{children:Xn([e.text].flat().map(he))}),e.action&&s(U,{kind:"quiet",onClick:a,children:he(e.action.label)}),(e.problem||e.action)&&s(U,{kind:"quiet",icon:Wt,label:v("common.close"),onClick:o})]})}function Ec(){let e=Se.awaitedDownload.value;return e===void 0?null:s("label",{class:"engine-download","aria-live":"off",children:[v("worker.loading",{percent:e}),s("progress",{max:100,value:e})]})}function dd(){return s("section",{class:"toasts","aria-label":v("app.messages"),"aria-live":"polite",children:[Ve.value.map(e=>s(Tc,{toast:e},e.serial)),s(Ec,{})]})}function Bc(){return s("p",{class:"card page-notice",role:"alert",children:v("app.old-browser",c)})}function Dc(){return s(B,{children:[s(Li,{}),v("app.free-software")," ",s("a",{href:"notices.txt",children:v("app.licences")})]})}function qc(){let e=bi.value;return e?s("label",{class:"conversion",children:[v("store.converting",e),s("progress",{value:e.done,max:e.total})]}):null}var fd={nav:s(ld,{}),corner:s(Oi,{}),"old-browser":s(Bc,{}),footer:s(Dc,{}),toasts:s(dd,{}),app:s(B,{children:[s(id,{}),s(sd,{}),s(qc,{}),s(Ii,{})]})};async function ud(){for(let e of headStart.taps.splice(0))(document.querySelector(`#app [data-square="${e.dataset.square}"]`)??e).click(),await new Promise(t=>queueMicrotask(t))}function pd(){let e=te.peek().view===""&&Object.is(b.peek(),yr)&&!Ee.peek()&&Q.peek()===Tr();delete document.documentElement.dataset.boot,delete document.documentElement.dataset.wordless;for(let[t,r]of Object.entries(fd)){let o=document.getElementById(t);if(!o)throw new Error(`index.html has no #${t}`);e?gn(r,o):(o.replaceChildren(),xo(r,o))}ud(),addEventListener("earlytaps",ud)}var Oc=1e3;function Fc(){xt.value=!0,X({text:S("app.new-version"),action:{label:S("app.update"),run:()=>location.reload()}})}function cd(){return document.querySelector("meta[name=version]")?.content}function md(e){e.controller?.postMessage(cd())}async function Uc(e){let t=await e.getRegistration();t?.waiting?t.waiting.postMessage("take over"):t?.installing||md(e);let r=Q.peek()===Xo?"sw.js":`sw.js?${Q.peek()}`,o=await e.register(r);o.active&&await o.update()}async function gd(){let e=navigator.serviceWorker;if(!e)return;e.controller||await Ue,await new Promise(o=>setTimeout(o,Oc)),e.onmessage=({data:o})=>{o!==cd()&&Fc()};let t=e.controller!==null;e.oncontrollerchange=()=>{t||(Pr.value=!0),md(e)};let r=()=>{Uc(e).catch(()=>{})};addEventListener("online",r),document.addEventListener("visibilitychange",()=>{document.hidden||r()}),Q.subscribe(r)}function zc(){ti();let e=M(()=>JSON.stringify(b.value.settings.looks??{}));G(()=>si(JSON.parse(e.value))),Ae.start(),de.start(),di(),ni()}async function Vc(){await document.fonts.load("1em Nunito").catch(()=>{}),document.documentElement.classList.remove("font-waits")}async function hd(){let e=await headStart.words.catch(()=>{});if(!e)return;ft(e),pd();let t=gr();Ue.then(zc),de.prepare(),t.then(Vc),yi(),gd(),navigator.serviceWorker?.controller&&await t,await ze(),document.documentElement.classList.remove("round-first"),_r()}document.readyState==="loading"?addEventListener("DOMContentLoaded",hd):hd();export{ar as a,B as b,xo as c,K as d,z as e,N as f,F as g,ge as h,Je as i,be as j,Y as k,_ as l,M as m,G as n,Q as o,Vn as p,S as q,W as r,he as s,v as t,Xn as u,ne as v,Gd as w,Et as x,Fe as y,ze as z,th as A,rh as B,ts as C,rs as D,os as E,as as F,ns as G,uh as H,Ro as I,Se as J,Dh as K,qh as L,Oh as M,Fh as N,Uh as O,zh as P,Vh as Q,Hh as R,Ih as S,Nh as T,Wh as U,jh as V,Gh as W,Xh as X,Jh as Y,$h as Z,Kh as _,Yh as $,Zh as aa,Qh as ba,ex as ca,tx as da,rx as ea,ox as fa,ax as ga,bs as ha,nx as ia,sx as ja,ix as ka,lx as la,dx as ma,fx as na,ux as oa,px as pa,cx as qa,mx as ra,gx as sa,hx as ta,xx as ua,vx as va,wx as wa,yx as xa,bx as ya,kx as za,Sx as Aa,Cx as Ba,Ax as Ca,Px as Da,_x as Ea,Rx as Fa,Mx as Ga,Lx as Ha,Tx as Ia,Ex as Ja,Bx as Ka,Dx as La,qx as Ma,Ox as Na,Fx as Oa,Ux as Pa,zx as Qa,Vx as Ra,Hx as Sa,Ix as Ta,Nx as Ua,Wx as Va,jx as Wa,Gx as Xa,Xx as Ya,Jx as Za,$x as _a,Kx as $a,Yx as ab,Zx as bb,Qx as cb,ev as db,tv as eb,rv as fb,ov as gb,av as hb,nv as ib,sv as jb,iv as kb,lv as lb,dv as mb,fv as nb,uv as ob,pv as pb,cv as qb,mv as rb,gv as sb,hv as tb,xv as ub,vv as vb,wv as wb,yv as xb,bv as yb,kv as zb,Sv as Ab,Cv as Bb,Av as Cb,Pv as Db,Mo as Eb,_v as Fb,Rv as Gb,Mv as Hb,Lv as Ib,Tv as Jb,Ev as Kb,Bv as Lb,Dv as Mb,qv as Nb,Ov as Ob,Fv as Pb,Uv as Qb,zv as Rb,Vv as Sb,Hv as Tb,Iv as Ub,Nv as Vb,Wv as Wb,jv as Xb,Gv as Yb,Xv as Zb,Jv as _b,$v as $b,Os as ac,He as bc,X as cc,vr as dc,zs as ec,yw as fc,pt as gc,Lw as hc,yr as ic,b as jc,by as kc,ue as lc,Ly as mc,ri as nc,Ty as oc,Ey as pc,te as qc,Ce as rc,Pe as sc,Ne as tc,Fi as uc,Pu as vc,_u as wc,Ru as xc,Mu as yc,N8 as zc,W8 as Ac,bi as Bc,Vo as Cc,ki as Dc,Df as Ec,qf as Fc,Of as Gc,ta as Hc,Ff as Ic,Si as Jc,Uf as Kc,zf as Lc,Vf as Mc,aa as Nc,sa as Oc,ia as Pc,Hf as Qc,la as Rc,da as Sc,Ci as Tc,Ai as Uc,If as Vc,Nf as Wc,Wf as Xc,jf as Yc,Gf as Zc,qr as _c,Xf as $c,Jf as ad,$f as bd,fa as cd,Kf as dd,pa as ed,Yf as fd,Zf as gd,Qf as hd,ca as id,eu as jd,tu as kd,ru as ld,ou as md,Pi as nd,ma as od,_i as pd,au as qd,ga as rd,nu as sd,ha as td,su as ud,iu as vd,xa as wd,Nt as xd,lu as yd,du as zd,Fr as Ad,ya as Bd,fu as Cd,ba as Dd,ka as Ed,uu as Fd,pu as Gd,cu as Hd,mu as Id,Ri as Jd,gu as Kd,hu as Ld,xu as Md,Mi as Nd,vu as Od,Aa as Pd,Ur as Qd,wu as Rd,yu as Sd,_a as Td,Ra as Ud,Wt as Vd,_e as Wd,qa as Xd,Wr as Yd,s as Zd,Rp as _d,_l as $d,Gt as ae,M8 as be,L8 as ce,we as de,Tl as ee,Be as fe,Xu as ge,Xr as he,Oa as ie,le as je,Rr as ke,yt as le,re as me,oe as ne,Il as oe,We as pe,U as qe,et as re,J6 as se,Gi as te,$6 as ue,K6 as ve,jl as we,$a as xe,je as ye,ro as ze,$l as Ae,Hi as Be,Ye as Ce,Io as De,w0 as Ee,ak as Fe,ci as Ge,Mr as He,gi as Ie,Ik as Je,hi as Ke,Nk as Le,Wk as Me,xi as Ne,Li as Oe,Ti as Pe,Ma as Qe,pe as Re,UB as Se,zB as Te,jt as Ue,ve as Ve,Bi as We,Hr as Xe,t8 as Ye,Ta as Ze,zi as _e,rD as $e,vt as af,fe as bf,ED as cf,Ea as df,Vi as ef,Ni as ff,S6 as gf,Dl as hf,Ba as if,Xi as jf,dq as kf,Ji as lf,$i as mf,Gr as nf,wl as of,tt as pf,Sp as qf,IU as rf,NU as sf,ql as tf,Ol as uf,Fl as vf,Gp as wf,Xp as xf,$p as yf,Ul as zf,zl as Af,zV as Bf,Vl as Cf,ed as Df,nd as Ef};
/*! Bundled license information:

lucide-static/dist/esm/icons/archive-arrow-up.mjs:
lucide-static/dist/esm/icons/arrow-down.mjs:
lucide-static/dist/esm/icons/arrow-left-right.mjs:
lucide-static/dist/esm/icons/arrow-right.mjs:
lucide-static/dist/esm/icons/arrow-up-down.mjs:
lucide-static/dist/esm/icons/arrow-up-to-line.mjs:
lucide-static/dist/esm/icons/arrow-up.mjs:
lucide-static/dist/esm/icons/badge-check.mjs:
lucide-static/dist/esm/icons/book-open-text.mjs:
lucide-static/dist/esm/icons/book-open.mjs:
lucide-static/dist/esm/icons/bot.mjs:
lucide-static/dist/esm/icons/calendar-days.mjs:
lucide-static/dist/esm/icons/check.mjs:
lucide-static/dist/esm/icons/chevron-down.mjs:
lucide-static/dist/esm/icons/chevron-left.mjs:
lucide-static/dist/esm/icons/chevron-right.mjs:
lucide-static/dist/esm/icons/chevrons-down.mjs:
lucide-static/dist/esm/icons/chevrons-left.mjs:
lucide-static/dist/esm/icons/chevrons-right.mjs:
lucide-static/dist/esm/icons/circle-check.mjs:
lucide-static/dist/esm/icons/circle-chevron-up.mjs:
lucide-static/dist/esm/icons/circle-question-mark.mjs:
lucide-static/dist/esm/icons/circle-stop.mjs:
lucide-static/dist/esm/icons/circle.mjs:
lucide-static/dist/esm/icons/clipboard-copy.mjs:
lucide-static/dist/esm/icons/compass.mjs:
lucide-static/dist/esm/icons/download.mjs:
lucide-static/dist/esm/icons/dumbbell.mjs:
lucide-static/dist/esm/icons/ellipsis.mjs:
lucide-static/dist/esm/icons/eraser.mjs:
lucide-static/dist/esm/icons/eye.mjs:
lucide-static/dist/esm/icons/face-slightly-smiling.mjs:
lucide-static/dist/esm/icons/file-down.mjs:
lucide-static/dist/esm/icons/flag.mjs:
lucide-static/dist/esm/icons/globe.mjs:
lucide-static/dist/esm/icons/graduation-cap.mjs:
lucide-static/dist/esm/icons/grid-3x3.mjs:
lucide-static/dist/esm/icons/hourglass.mjs:
lucide-static/dist/esm/icons/image.mjs:
lucide-static/dist/esm/icons/layout-grid.mjs:
lucide-static/dist/esm/icons/lightbulb.mjs:
lucide-static/dist/esm/icons/link.mjs:
lucide-static/dist/esm/icons/list-filter.mjs:
lucide-static/dist/esm/icons/list-plus.mjs:
lucide-static/dist/esm/icons/list.mjs:
lucide-static/dist/esm/icons/loader-circle.mjs:
lucide-static/dist/esm/icons/map.mjs:
lucide-static/dist/esm/icons/message-circle-question-mark.mjs:
lucide-static/dist/esm/icons/message-circle.mjs:
lucide-static/dist/esm/icons/microscope.mjs:
lucide-static/dist/esm/icons/minus.mjs:
lucide-static/dist/esm/icons/pause.mjs:
lucide-static/dist/esm/icons/pen-tool.mjs:
lucide-static/dist/esm/icons/pencil.mjs:
lucide-static/dist/esm/icons/play.mjs:
lucide-static/dist/esm/icons/plus.mjs:
lucide-static/dist/esm/icons/printer.mjs:
lucide-static/dist/esm/icons/puzzle.mjs:
lucide-static/dist/esm/icons/redo-2.mjs:
lucide-static/dist/esm/icons/refresh-cw.mjs:
lucide-static/dist/esm/icons/rotate-ccw-clock.mjs:
lucide-static/dist/esm/icons/rotate-ccw.mjs:
lucide-static/dist/esm/icons/scale.mjs:
lucide-static/dist/esm/icons/search.mjs:
lucide-static/dist/esm/icons/settings.mjs:
lucide-static/dist/esm/icons/share-2.mjs:
lucide-static/dist/esm/icons/shuffle.mjs:
lucide-static/dist/esm/icons/skip-forward.mjs:
lucide-static/dist/esm/icons/sliders-horizontal.mjs:
lucide-static/dist/esm/icons/sparkles.mjs:
lucide-static/dist/esm/icons/speech.mjs:
lucide-static/dist/esm/icons/split.mjs:
lucide-static/dist/esm/icons/square.mjs:
lucide-static/dist/esm/icons/star.mjs:
lucide-static/dist/esm/icons/target.mjs:
lucide-static/dist/esm/icons/trash.mjs:
lucide-static/dist/esm/icons/trending-up.mjs:
lucide-static/dist/esm/icons/triangle-exclamation-point.mjs:
lucide-static/dist/esm/icons/trophy.mjs:
lucide-static/dist/esm/icons/undo-2.mjs:
lucide-static/dist/esm/icons/upload.mjs:
lucide-static/dist/esm/icons/user-plus.mjs:
lucide-static/dist/esm/icons/users.mjs:
lucide-static/dist/esm/icons/volume-2.mjs:
lucide-static/dist/esm/icons/x.mjs:
lucide-static/dist/esm/lucide-static.mjs:
  (**
   * @license lucide-static v1.94.0 - ISC
   *
   * This source code is licensed under the ISC license.
   * See the LICENSE file in the root directory of this source tree.
   *)
*/
